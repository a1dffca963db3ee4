import { type Guard, checkHost, portOf } from "#actions/scanners";
import { Refusal } from "#domain/common";
import { type Target, addressesOf } from "#domain/scan-targets";

/** The words of a refusal. Anything else is a fault, and is thrown on. */
export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Why the guard would refuse a target, as far as that is known without a lookup. */
export function guardRefusal(guard: Guard, { kind, value }: Target): string | undefined {
  try {
    if (kind === "url") checkHost(guard, new URL(value).hostname, portOf(new URL(value)));
    else if (kind === "domain") checkHost(guard, value);
    else for (const address of addressesOf(value)) checkHost(guard, address);
    return undefined;
  } catch (error) {
    return reasonFor(error);
  }
}
