import { sql } from "kysely";
import type { Tx } from "#actions/common";
import { type TableCount, erasedName } from "#domain/organisation-data";
import { bind } from "../bind.ts";
import type { ErasedTable } from "./catalogue.ts";
import { BY_RECORD_ID, DEALS, OF_OWN_SALE, OWN } from "./rules.ts";
import type { Subject } from "./subject.ts";

const MOST_PASSES = 5;
const UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}";

export async function countRows(
  tx: Tx,
  subject: Subject,
  tables: ErasedTable[],
): Promise<TableCount[]> {
  const counts = tables.map(
    ({ name, rows }) =>
      `select '${name}' as table, count(*)::integer as rows from ${name} where ${rows}`,
  );
  const { rows } = await bind<TableCount>(counts.join(" union all "), subject).execute(tx);
  return rows.filter((count) => count.rows > 0).sort((a, b) => b.rows - a.rows);
}

/**
 * Starts `erased_record`, the ids of all that goes, for finding what speaks of it. A project's id
 * is a small number that could mean anything, so those have a table of their own.
 */
export async function startErasedRecords(tx: Tx, subject: Subject): Promise<void> {
  await sql`drop table if exists pg_temp.erased_record, pg_temp.erased_project`.execute(tx);
  await sql`create temp table erased_record (id text not null) on commit drop`.execute(tx);
  await sql`create temp table erased_project (id text not null) on commit drop`.execute(tx);
  for (const statement of [
    "insert into erased_record select unnest(:people || :id)",
    `insert into erased_project select id from project where ${OWN}`,
  ]) {
    await bind(statement, subject).execute(tx);
  }
}

/** Rows that stay must let go of rows that do not. */
async function detachKeptRows(tx: Tx, subject: Subject): Promise<void> {
  await tx
    .updateTable("charge")
    .set({ subscription_id: null, holder_name: erasedName(subject.id) })
    .where(bind<boolean>(OF_OWN_SALE, subject))
    .execute();
  const deals = `select id from deal_registration where ${DEALS}`;
  await bind(`update quote set deal_id = null where deal_id in (${deals})`, subject).execute(tx);
}

/** In one statement, because foreign keys are checked at its end: no order has to be worked out. */
async function deleteOnce(tx: Tx, subject: Subject, tables: ErasedTable[]): Promise<number> {
  const deletions = tables.map(({ name, rows, hasUuid }, index) => {
    const id = hasUuid ? "id" : "null::uuid as id";
    return `from_${index} as (delete from ${name} where ${rows} returning ${id})`;
  });
  const everyRow = tables.map((_, index) => `select id from from_${index}`).join(" union all ");
  const statement = `
    with ${deletions.join(", ")}, gone as (${everyRow}),
      noted as (insert into erased_record select id from gone where id is not null)
    select count(*)::integer as count from gone`;
  const { rows } = await bind<{ count: number }>(statement, subject).execute(tx);
  return rows[0]?.count ?? 0;
}

/** Deletes until nothing is left, since a deletion's triggers can write rows of their own. */
export async function deleteRows(tx: Tx, subject: Subject, tables: ErasedTable[]): Promise<number> {
  await detachKeptRows(tx, subject);
  let total = 0;
  for (let pass = 0; pass < MOST_PASSES; pass += 1) {
    const deleted = await deleteOnce(tx, subject, tables);
    if (deleted === 0) return total;
    total += deleted;
  }
  throw new Error(`Triggers still wrote rows after ${MOST_PASSES} rounds of deletion.`);
}

const ERASED = "(select id from erased_record)";

/** Deletes what names an erased row with no foreign key: links, notifications and jobs. */
export async function deleteReferences(tx: Tx, subject: Subject): Promise<void> {
  // The news of the erasure itself stays.
  const leadsThere = (link: string): string =>
    `organisation_id = any(:related) and event not like 'data.eras%'
      and substring(${link} from '${UUID}') in ${ERASED}`;
  const statements = [
    "analyze erased_record",
    ...BY_RECORD_ID.map((table) => `delete from ${table} where record_id::text in ${ERASED}`),
    `delete from inbox_item where ${leadsThere("link_path")}`,
    `delete from mail where ${leadsThere("link_url")}`,
    `with dropped as (
      delete from graphile_worker._private_jobs job where id in (
        select id from graphile_worker._private_jobs,
          regexp_matches(payload::text, '${UUID}', 'g') named
        where named[1] in ${ERASED}
      ) or payload ->> 'projectId' in (select id from erased_project)
      returning id
    ) delete from failed_job where job_id in (select id from dropped)`,
  ];
  for (const statement of statements) await bind(statement, subject).execute(tx);
}
