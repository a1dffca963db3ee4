import type { Details, Draft } from "../entries.ts";
import { portOf } from "../values/address.ts";

const NO_FIX = /^(there is )?no (known )?(solution|fix|patch)\b/i;

/** Both Nessus layouts use this, so that they give one finding the same key. */
export function pluginResult(id?: string, writtenPort?: string, writtenProtocol?: string): Draft {
  const port = portOf(writtenPort);
  const protocol = writtenProtocol?.toLowerCase();
  return { identity: [id, port, protocol], checkId: id, port, protocol };
}

export function pluginSolution(solution = ""): Pick<Details, "solution" | "lacksFix"> {
  return {
    solution: /^n\/a$/i.test(solution) ? undefined : solution,
    lacksFix: NO_FIX.test(solution) || undefined,
  };
}
