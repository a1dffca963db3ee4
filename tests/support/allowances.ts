import type { Purpose } from "#actions/scanners";
import { sql, sqlOne } from "./database.ts";

/** Lets the product reach ports that a test's own servers hold on loopback. Gives the undoing. */
export async function allowAt(
  address: string,
  ports: number[],
  purpose: Purpose = "scans",
): Promise<() => Promise<void>> {
  const { id } = await sqlOne<{ id: string }>(
    `insert into private.scan_allowance (range, ports, purpose, note) values ($1, $2, $3, 'A test')
     on conflict (range, ports, purpose) do update set note = excluded.note returning id`,
    [`${address}/32`, ports.join(","), purpose],
  );
  return async () => {
    await sql("delete from private.scan_allowance where id = $1", [id]);
  };
}

export const allowLoopback = (...ports: number[]) => allowAt("127.0.0.1", ports);
