import { sql, sqlOne } from "./database.ts";

/** Lets the product reach ports that a test's own servers hold on loopback. Gives the undoing. */
export async function allowAt(address: string, ports: number[]): Promise<() => Promise<void>> {
  const { id } = await sqlOne<{ id: string }>(
    `insert into private.scan_allowance (range, ports, note) values ($1, $2, 'A test')
     on conflict (range, ports) do update set note = excluded.note returning id`,
    [`${address}/32`, ports.join(",")],
  );
  return async () => {
    await sql("delete from private.scan_allowance where id = $1", [id]);
  };
}

export const allowLoopback = (...ports: number[]) => allowAt("127.0.0.1", ports);
