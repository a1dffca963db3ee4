import type { Draft } from "../entries.ts";
import { portOf } from "../values/address.ts";

const NO_FIX = /^(there is )?no (known )?(solution|fix|patch)\b/i;

/** What both Nessus layouts must read alike, so that they give one finding the same key. */
export function pluginResult(plugin: {
  id: string | undefined;
  port: string | undefined;
  protocol: string | undefined;
  solution: string | undefined;
}): Draft {
  const { id, solution = "" } = plugin;
  const port = portOf(plugin.port);
  const protocol = plugin.protocol?.toLowerCase();
  return {
    identity: [id, port, protocol],
    checkId: id,
    port,
    protocol,
    solution: /^n\/a$/i.test(solution) ? undefined : solution,
    lacksFix: NO_FIX.test(solution) || undefined,
  };
}
