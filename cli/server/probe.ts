import pg from "pg";
import { type Database, databaseOn } from "#actions/common";
import type { Lifetime } from "./lifetime.ts";

const PATIENCE_MS = 5000;

/** One connection for the health check and the metrics, which must not wait behind real work. */
export function openProbe(lifetime: Lifetime, databaseUrl: string): Database {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    max: 1,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: PATIENCE_MS,
  });
  // A lost connection fails the next check, which is the report.
  pool.on("error", () => undefined);
  pool.on("connect", (client) => client.on("error", () => undefined));
  lifetime.own({ close: () => pool.end() });
  return databaseOn(pool);
}
