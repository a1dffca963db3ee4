import { sql, sqlOne } from "./database.ts";

/** Lets the product reach ports that a test's own servers hold on 127.0.0.1. Gives the undoing. */
export async function allowLoopback(...ports: number[]): Promise<() => Promise<void>> {
  const { id } = await sqlOne<{ id: string }>(
    `insert into private.scan_allowance (range, ports, note) values ('127.0.0.1/32', $1, 'A test')
     on conflict (range, ports) do update set note = excluded.note returning id`,
    [ports.join(",")],
  );
  return async () => {
    await sql("delete from private.scan_allowance where id = $1", [id]);
  };
}
