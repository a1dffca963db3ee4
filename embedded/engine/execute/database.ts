import pg from "pg";
import { STATEMENT_TIMEOUT_SECONDS } from "../common/limits.ts";
import type { Session } from "../common/session.ts";
import type { Statement } from "../sql/statement.ts";
import { isConnectionFailure } from "./postgres-errors.ts";
import { PreparedNames } from "./prepared-names.ts";

export interface ResultRow {
  result: string;
  allowed?: boolean;
}

export type Values = (string | null)[];
export type Runner = (statement: Statement, values: Values) => Promise<ResultRow[]>;

/** A lost connection also fails the query in hand, and is dealt with there. */
export function ignoreConnectionError(): void {}

/** A connection pool that carries on after Postgres restarts. */
export class Database {
  private readonly pool: pg.Pool;
  private readonly size: number;
  private readonly preparedNames = new PreparedNames();

  constructor(databaseUrl: string, size: number) {
    this.size = size;
    this.pool = new pg.Pool({
      connectionString: databaseUrl,
      max: size,
      keepAlive: true,
      idleTimeoutMillis: 180_000,
      connectionTimeoutMillis: STATEMENT_TIMEOUT_SECONDS * 1000,
      statement_timeout: STATEMENT_TIMEOUT_SECONDS * 1000,
      // Deeply nested statements look costly enough to compile, and compiling takes seconds.
      options: "-c jit=off",
    });
    this.pool.on("error", ignoreConnectionError);
    this.pool.on("connect", (client) => client.on("error", ignoreConnectionError));
  }

  async read(statement: Statement, values: Values): Promise<ResultRow[]> {
    const [rows] = await this.timedRead(statement, values);
    return rows;
  }

  /** Also says how long it ran, apart from any wait for a connection. */
  async timedRead(statement: Statement, values: Values): Promise<[ResultRow[], ms: number]> {
    let startedAt = 0;
    const [client, rows] = await this.start((next) => {
      startedAt = performance.now();
      return this.run(next, statement, values);
    });
    client.release();
    return [rows, performance.now() - startedAt];
  }

  /** Runs `work` in one transaction, in which triggers can read the session from `hasura.user`. */
  async transaction<T>(session: Session, work: (run: Runner) => Promise<T>): Promise<T> {
    const [client] = await this.start((next) => next.query("begin"));
    let isBroken = false;
    try {
      await client.query({
        name: "set-session",
        text: "select set_config('hasura.user', $1, true)",
        values: [JSON.stringify(session.variables)],
      });
      const result = await work((statement, values) => this.run(client, statement, values));
      await client.query("commit");
      return result;
    } catch (error) {
      await client.query("rollback").catch(() => (isBroken = true));
      throw error;
    } finally {
      client.release(isBroken);
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  /** Takes a connection and runs a repeatable first step, passing over connections that have died. */
  private async start<T>(step: (client: pg.PoolClient) => Promise<T>): Promise<[pg.PoolClient, T]> {
    for (let attempt = 0; ; attempt += 1) {
      const client = await this.pool.connect();
      try {
        return [client, await step(client)];
      } catch (error) {
        const isBroken = isConnectionFailure(error);
        client.release(isBroken);
        if (!isBroken || attempt === this.size) throw error;
      }
    }
  }

  private async run(
    client: pg.PoolClient,
    statement: Statement,
    values: Values,
  ): Promise<ResultRow[]> {
    const query = { name: this.preparedNames.of(statement), text: statement.text, values };
    return (await client.query<ResultRow>(query)).rows;
  }
}

/** For work at start-up, which has no statement timeout. */
export async function withConnection<T>(
  databaseUrl: string,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({ connectionString: databaseUrl });
  client.on("error", ignoreConnectionError);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}
