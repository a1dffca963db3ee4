import type { CallerContext } from "./context.ts";

interface InputSchema<Input> {
  validate(value: unknown, options: { abortEarly: false }): Promise<Input>;
}

export interface Action<Input, Output> {
  parse(input: unknown): Promise<Input>;
  run(context: CallerContext, input: Input): Promise<Output>;
}

/** An action bypasses Hasura's row filters, so it must load what it touches by tenancy. */
export function defineAction<Input, Output>(
  schema: InputSchema<Input>,
  run: (context: CallerContext, input: Input) => Promise<Output>,
): Action<Input, Output> {
  return { parse: (input) => schema.validate(input, { abortEarly: false }), run };
}
