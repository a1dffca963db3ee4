import { sql } from "kysely";
import type { Context } from "./context.ts";

/** Waits for the named lock, which this transaction then holds until it ends. */
export async function takeLock({ tx }: Pick<Context, "tx">, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(tx);
}

/** Whether this transaction now holds the named lock. It never waits for another that does. */
export async function tryLock({ tx }: Pick<Context, "tx">, name: string): Promise<boolean> {
  const { rows } = await sql<{ locked: boolean }>`
    select pg_try_advisory_xact_lock(hashtextextended(${name}, 0)) as locked`.execute(tx);
  return rows[0]?.locked === true;
}
