import pg from "pg";
import { hasTable } from "../connection.ts";
import { MIGRATION_LOCK, UNFINISHED_RESTORE } from "../migrate.ts";
import { IS_OUR_SCHEMA, SESSION_SETTINGS } from "./catalogue.ts";

interface SchemaObject {
  schema: string;
  type: string;
  identity: string;
}

/** Every table, function, type and so on, but for those that belong to an extension. */
const OBJECTS = `
  select n.nspname as schema, object.type, object.identity
  from pg_depend d
  join pg_namespace n on d.refclassid = n.tableoid and d.refobjid = n.oid
  cross join pg_identify_object(d.classid, d.objid, 0) object
  where d.deptype = 'n' and object.type <> 'extension' and ${IS_OUR_SCHEMA} and not exists (
    select from pg_depend where classid = d.classid and objid = d.objid and deptype in ('e', 'i')
  )
  order by object.identity = '${UNFINISHED_RESTORE}', object.type = 'table' desc, object.identity`;

async function listObjects(client: pg.Client): Promise<SchemaObject[]> {
  return (await client.query<SchemaObject>(OBJECTS)).rows;
}

/** Keeps others from migrating it. Refuses one that holds more than a killed restore's remains. */
export async function claimEmptyDatabase(client: pg.Client): Promise<void> {
  await client.query(SESSION_SETTINGS);
  const { rowCount } = await client.query(`select where pg_try_advisory_lock(${MIGRATION_LOCK})`);
  if (!rowCount) throw new Error("The database is in use by a migration or another restore.");
  const [first] = await listObjects(client);
  if (first && !(await hasTable(client, UNFINISHED_RESTORE))) {
    throw new Error(
      `The database is not empty: it has the ${first.type} ${first.identity}. ` +
        "Set DATABASE_URL to a new one.",
    );
  }
}

/** Drops all that a restore made, and its mark last. Touches no database that lacks the mark. */
export async function clearUnfinished(client: pg.Client): Promise<void> {
  await client.query("rollback");
  if (!(await hasTable(client, UNFINISHED_RESTORE))) return;
  const objects = await listObjects(client);
  for (const { type, identity } of objects) {
    await client.query(`drop ${type.replace(" object", "")} if exists ${identity} cascade`);
  }
  for (const schema of new Set(objects.map((object) => object.schema))) {
    if (schema !== "public") await client.query(`drop schema ${pg.escapeIdentifier(schema)}`);
  }
}

export async function markUnfinished(client: pg.Client): Promise<void> {
  await client.query(
    `create schema if not exists migration; create table ${UNFINISHED_RESTORE} ()`,
  );
}

export async function markFinished(client: pg.Client): Promise<void> {
  await client.query(`drop table ${UNFINISHED_RESTORE}`);
}
