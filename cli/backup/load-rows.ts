import { pipeline } from "node:stream/promises";
import type pg from "pg";
import { from as copyFrom } from "pg-copy-streams";
import type { Archive } from "./archive-reader.ts";
import { IS_OUR_SCHEMA, copyTarget, listTables, quoted } from "./catalogue.ts";
import { type Table, memberOfTable } from "./format.ts";

/**
 * Statements that take away each trigger and foreign key, and those that put it back. Triggers
 * would audit and announce every row again, and the keys run in circles. This needs no superuser.
 */
const GUARDS = `
  select format('alter table %s disable trigger %I', tgrelid::regclass, tgname) as lift,
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname) as reinstate
  from pg_trigger join pg_class c on c.oid = tgrelid join pg_namespace n on n.oid = c.relnamespace
  where not tgisinternal and tgenabled = 'O' and ${IS_OUR_SCHEMA}
  union all
  select format('alter table %s drop constraint %I', conrelid::regclass, conname),
    format(
      'alter table %1$s add constraint %2$I %3$s; comment on constraint %2$I on %1$s is %4$L',
      conrelid::regclass, conname, pg_get_constraintdef(k.oid),
      obj_description(k.oid, 'pg_constraint')
    )
  from pg_constraint k join pg_namespace n on n.oid = connamespace
  where contype = 'f' and ${IS_OUR_SCHEMA}`;

async function loadTable(
  client: pg.Client,
  archive: Archive,
  table: Table,
  signal: AbortSignal,
): Promise<void> {
  signal.throwIfAborted();
  try {
    // Migrations put in a few rows, such as default settings.
    await client.query(`delete from ${quoted(table)}`);
    const copy = client.query(copyFrom(`copy ${copyTarget(table)} from stdin`));
    await pipeline(archive.read(memberOfTable(table)), copy, { signal });
  } catch (error) {
    signal.throwIfAborted();
    const reason = (error as Error).message;
    throw new Error(`Cannot load ${table.schema}.${table.name}: ${reason}`, { cause: error });
  }
}

/** Fills the tables in one transaction. Gives those of the backup that no migration made. */
export async function loadRows(
  client: pg.Client,
  archive: Archive,
  signal: AbortSignal,
): Promise<Table[]> {
  const { tables, sequences } = archive.manifest;
  const present = new Set((await listTables(client)).map(quoted));
  const { rows: guards } = await client.query<{ lift: string; reinstate: string }>(GUARDS);

  await client.query("begin");
  await client.query(guards.map(({ lift }) => lift).join(";"));
  for (const table of tables) {
    if (present.has(quoted(table))) await loadTable(client, archive, table, signal);
  }
  await client.query(
    "select setval(to_regclass(name), value) from unnest($1::text[], $2::bigint[]) given (name, value)",
    [sequences.map(quoted), sequences.map(({ value }) => value)],
  );
  // Putting a foreign key back checks every row against it.
  await client.query(guards.map(({ reinstate }) => reinstate).join(";"));
  await client.query("commit");
  return tables.filter((table) => !present.has(quoted(table)));
}
