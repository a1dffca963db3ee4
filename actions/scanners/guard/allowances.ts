import type { Context, Row, Tx } from "#actions/common";
import { Refusal } from "#domain/common";
import { formatPorts, parsePorts } from "#domain/scanners";
import { parseNetwork } from "./addresses.ts";
import { dnsResolver } from "./dns.ts";
import type { Guard, Purpose } from "./guard.ts";

export type StoredAllowance = Row<"private.scan_allowance">;

export function listAllowances(tx: Tx): Promise<StoredAllowance[]> {
  const query = tx.selectFrom("private.scan_allowance").selectAll();
  return query.orderBy("created_at").orderBy("range").execute();
}

/** The guard as things stand. It can be used after the transaction has ended. */
export async function loadGuard(
  context: Pick<Context, "tx" | "scansInternet">,
  purpose: Purpose = "scans",
): Promise<Guard> {
  const allowances = (await listAllowances(context.tx)).flatMap((row) => {
    const [network, ports] = [parseNetwork(row.range), parsePorts(row.ports)];
    return row.purpose === purpose && network && ports ? { network, ports } : [];
  });
  return { purpose, isClosed: !context.scansInternet, allowances, resolver: dnsResolver };
}

function tidyRange(text: string): string {
  const network = parseNetwork(text);
  if (network) return `${network[0].toString()}/${network[1]}`;
  throw new Refusal(`${text} is not an address, or a range such as 10.1.0.0/24.`, "invalid-input");
}

function tidyPorts(text: string): string {
  const ports = parsePorts(text);
  if (ports) return formatPorts(ports);
  throw new Refusal(`${text} is not a list of ports such as 22,80,8000-8100.`, "invalid-input");
}

export function addAllowance(
  tx: Tx,
  {
    range,
    ports,
    note,
    purpose,
  }: { range: string; ports: string; note?: string; purpose?: Purpose },
): Promise<StoredAllowance> {
  return tx
    .insertInto("private.scan_allowance")
    .values({ range: tidyRange(range), ports: tidyPorts(ports), note, purpose })
    .onConflict((conflict) =>
      conflict.columns(["range", "ports", "purpose"]).doUpdateSet({ note: note ?? null }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Removes a range's allowances, or only the one with just these ports. */
export function removeAllowances(
  tx: Tx,
  { range, ports, purpose = "scans" }: { range: string; ports?: string; purpose?: Purpose },
): Promise<StoredAllowance[]> {
  const ofRange = tx
    .deleteFrom("private.scan_allowance")
    .where("range", "=", tidyRange(range))
    .where("purpose", "=", purpose);
  const chosen = ports === undefined ? ofRange : ofRange.where("ports", "=", tidyPorts(ports));
  return chosen.returningAll().execute();
}
