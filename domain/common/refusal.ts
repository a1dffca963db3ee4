export type RefusalCode =
  "invalid-input" | "access-denied" | "forbidden" | "not-found" | "conflict";

/** A request that the rules do not allow. Its message is written for the user. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = "conflict") {
    super(message);
    this.code = code;
  }
}

/** Throws the reason that a rule gave, if it gave one. */
export function refuseIf(reason: string | undefined): void {
  if (reason !== undefined) throw new Refusal(reason);
}

export const WRONG_ROLE = "Your role cannot do this.";

export function forbidden(): Refusal {
  return new Refusal(WRONG_ROLE, "forbidden");
}
