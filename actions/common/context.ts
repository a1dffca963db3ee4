import { sql } from "kysely";
import { type Day, dayOf } from "#domain/common";
import type { Role } from "#domain/tenancy";
import type { Database, Tx } from "./database.ts";
import type { FileStore } from "./file-store.ts";

/** What lasts as long as the service does. */
export interface Runtime {
  database: Database;
  files: FileStore;
  publicUrl: string;
  firmName: string;
}

/** A user, acting in one of their roles. */
export interface Caller {
  userId: string;
  role: Role;
  organisationId: string;
  /** Their own organisation and, for a partner, its clients. */
  reach: string[];
}

/** One transaction. Rules read the time from here, never from the clock. */
export interface Context extends Omit<Runtime, "database"> {
  tx: Tx;
  now: Date;
  today: Day;
  /** Missing for a job, and for a visitor on a public page. */
  caller?: Caller;
}

export interface CallerContext extends Context {
  caller: Caller;
}

export interface Occasion {
  /** The action, job or route at work, for the audit trail. */
  cause: string;
  caller?: Caller;
  now?: Date;
}

/** Tells the audit triggers who is acting in a transaction from here on. */
export async function contextFor<Given extends Occasion>(
  { files, publicUrl, firmName }: Runtime,
  tx: Tx,
  occasion: Given,
): Promise<Context & Given> {
  const { cause, caller, now = new Date() } = occasion;
  const session = JSON.stringify({
    "x-hasura-user-id": caller?.userId,
    "x-hasura-role": caller?.role,
    "x-hasura-cause": cause,
  });
  await sql`select set_config('hasura.user', ${session}, true)`.execute(tx);
  return { files, publicUrl, firmName, ...occasion, tx, now, today: dayOf(now) };
}

export function transact<Given extends Occasion, Result>(
  runtime: Runtime,
  occasion: Given,
  work: (context: Context & Given) => Promise<Result>,
): Promise<Result> {
  return runtime.database
    .transaction()
    .execute(async (tx) => work(await contextFor(runtime, tx, occasion)));
}
