import { availableParallelism } from "node:os";
import { pool, sql } from "../../../tests/support/database.ts";

const BULK = "-c session_replication_role=replica -c work_mem=128MB -c maintenance_work_mem=512MB";

/** Runs a statement with no triggers, and so with no audit entries, jobs or checks of foreign keys. */
export async function bulkSql(text: string): Promise<void> {
  await pool(BULK).query(text);
}

/** An index is built several times faster than it is kept up. Unique ones stay. */
export async function withoutIndexes(table: string, fill: () => Promise<void>): Promise<void> {
  const indexes = await sql<{ name: string; definition: string }>(
    `select indexrelid::regclass::text as name, pg_get_indexdef(indexrelid) as definition
     from pg_index where indrelid = $1::regclass and not indisunique and not indisexclusion`,
    [table],
  );
  for (const { name } of indexes) await bulkSql(`drop index ${name}`);
  await fill();
  for (const { definition } of indexes) await bulkSql(definition);
}

/** In order, with one item under way on each core, up to four. */
export async function inParallel<Item>(
  items: Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const takeTurns = async (): Promise<void> => {
    for (const item of waiting) await work(item);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, takeTurns));
}
