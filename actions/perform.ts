import type { CallerContext } from "#actions/common";
import { forbidden } from "#domain/common";
import { ACTION_ROLES, type Actions } from "./generated/actions.ts";
import { ACTIONS, type ActionName } from "./registry.ts";

export function isActionName(name: string): name is ActionName {
  return Object.hasOwn(ACTIONS, name);
}

/** Checks the role and the input, then runs an action. */
export async function perform<Name extends ActionName>(
  context: CallerContext,
  name: Name,
  input: unknown,
): Promise<Actions[Name]["output"]> {
  if (!ACTION_ROLES[name].includes(context.caller.role)) throw forbidden();
  const action = ACTIONS[name];
  return action.run(context, await action.parse(input));
}
