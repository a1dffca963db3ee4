import pg from "pg";

const CONNECT_TIMEOUT_MS = 10_000;

/** Lends one connection. Its end frees its locks, and rolls back whatever it left open. */
export async function withConnection<Result>(
  connectionString: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // A lost connection already fails the query that was using it.
  client.on("error", () => undefined);
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    const reason = error.message || error.code;
    throw new Error(`Cannot connect to the database: ${reason}`, { cause: error });
  });
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

export async function hasTable(client: pg.Client, name: string): Promise<boolean> {
  const { rowCount } = await client.query("select where to_regclass($1) is not null", [name]);
  return rowCount === 1;
}
