import { sql } from "kysely";
import type { Context, Tx } from "#actions/common";
import { erasedName } from "#domain/organisation-data";
import type { Subject } from "./subject.ts";

/** Empties every column that can be empty, so that one added later is not forgotten. */
async function emptyColumns(
  tx: Tx,
  table: "organisation" | "user",
  ids: string[],
  except: string[],
): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select attname as name from pg_attribute
    where attrelid = ${`public."${table}"`}::regclass and attnum > 0 and not attisdropped
      and not attnotnull and attgenerated = '' and attname <> all(${except}::name[])`.execute(tx);
  const emptied = sql.join(rows.map(({ name }) => sql`${sql.id(name)} = null`));
  await sql`update ${sql.id(table)} set ${emptied} where id = any(${ids}::uuid[])`.execute(tx);
}

/** The rows stay, since invoices, the audit trail and other tenants' history refer to them. */
export async function blankNames({ tx, now }: Context, { id, people }: Subject): Promise<void> {
  await emptyColumns(tx, "organisation", [id], ["erased_at"]);
  await tx.updateTable("organisation").set("name", erasedName(id)).where("id", "=", id).execute();

  await emptyColumns(tx, "user", people, []);
  await sql`
    update "user" set name = 'Erased', family_name = 'person', email = id || '@erased.invalid',
      deactivated_at = ${now}, signed_out_at = ${now}
    where id = any(${people}::uuid[])`.execute(tx);
}
