import { createHash } from "node:crypto";
import { Kysely, PostgresDialect, type Selectable, type Transaction, sql } from "kysely";
import pg from "pg";
import type { Tables } from "../generated/tables.ts";

export type Database = Kysely<Tables>;
export type Tx = Transaction<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

const PREPARED_MARK = "/* prepared */";

/**
 * Ends a query that runs on every request, so that each connection plans it once. Its text must not
 * vary, and it must name its columns: a prepared `select *` fails once a migration adds one.
 */
export const PREPARED = sql.raw(PREPARED_MARK);

/** Kysely gives pg only text, and pg prepares only a statement that has a name. */
function nameMarkedStatements(client: pg.PoolClient): void {
  const query = client.query.bind(client) as (...args: unknown[]) => unknown;
  const naming = (text: unknown, ...rest: unknown[]): unknown => {
    if (typeof text !== "string" || !text.endsWith(PREPARED_MARK)) return query(text, ...rest);
    return query({ name: createHash("sha256").update(text).digest("base64url"), text }, ...rest);
  };
  Object.assign(client, { query: naming });
}

export function openPool(databaseUrl: string, max = 10): pg.Pool {
  const types = new pg.TypeOverrides();
  // A calendar day is not an instant, so it stays text.
  types.setTypeParser(pg.types.builtins.DATE, (day) => day);
  // A new connection is slow until it has read the catalogue and compiled the triggers.
  const idleTimeoutMillis = 180_000;
  const pool = new pg.Pool({ connectionString: databaseUrl, max, types, idleTimeoutMillis });
  // A lost connection already fails the query that was using it, and the pool replaces it.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  return pool;
}

export function databaseOn(pool: pg.Pool): Database {
  pool.on("connect", nameMarkedStatements);
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export function openDatabase(databaseUrl: string): Database {
  return databaseOn(openPool(databaseUrl));
}

export function violates(error: unknown, constraint: string): boolean {
  return error instanceof pg.DatabaseError && error.constraint === constraint;
}
