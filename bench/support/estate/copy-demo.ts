// Copies the demo's organisations with every row that they own, so that each table, present or
// future, holds rows that the product itself wrote.
import pg from "pg";
import { sql, sqlOne } from "../../../tests/support/database.ts";
import { bulkSql, inParallel, withoutIndexes } from "./bulk.ts";

interface Column {
  name: string;
  type: string;
  isIdentity: boolean;
}

interface Table {
  name: string;
  columns: Column[];
  /** Whether two copies may make the same row, as copies that share a partner do. */
  mayClash: boolean;
}

/** Copies that share their partners. The first group gives one partner over 200 clients. */
const COPIES_IN_FIRST_GROUP = 13;
const COPIES_IN_OTHER_GROUPS = 2;
const FIRST_PROJECT_ID = 1000;

const TABLES = `
  select relation.oid::regclass::text as name,
    (
      select json_agg(json_build_object(
        'name', attname, 'type', atttypid::regtype, 'isIdentity', attidentity <> ''
      ))
      from pg_attribute
      where attrelid = relation.oid and attnum > 0 and not attisdropped and attgenerated = ''
    ) as columns,
    exists (
      select from pg_index
      where indrelid = relation.oid and (indisunique or indisexclusion) and not exists (
        select from pg_attribute
        where attrelid = indrelid and attnum = any (indkey) and attname in ('id', 'project_id')
      )
    ) and not exists (select from pg_index where indrelid = relation.oid and not indimmediate)
      as "mayClash"
  from pg_class relation
  where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'private')
  order by pg_total_relation_size(relation.oid) desc`;

/** A copied endpoint would be sent the benchmarks' writes. */
const LEFT_OUT = /webhook_/;

const OF_TENANT = "<> (select id from organisation where organisation_type = 'PLATFORM')";

const OWNED_ROWS = new Map([
  ["organisation", `id ${OF_TENANT} and not direct`],
  ["organisation_relation", "true"],
  ['"user"', `id in (select user_id from membership where organisation_id ${OF_TENANT})`],
]);

/** Values that must differ from one copy to the next. */
const DISTINCT_VALUES = new Map([
  ["organisation.name", "name || ' ' || copy.n"],
  ['"user".email', "estate.copy_of(id, copy.n, copy.family) || '@estate.test'"],
  ["certificate.reference", "reference || '-' || copy.n"],
  ["certificate.official_number", "official_number || '-' || copy.n"],
  ["invoice.number", "number + copy.n * 1000"],
  ["project_scans.number", "number"],
  ["calendar_entry.starts_at", "starts_at - copy.n * interval '10 weeks'"],
  ["calendar_entry.ends_at", "ends_at - copy.n * interval '10 weeks'"],
]);

const hasColumn = ({ columns }: Table, name: string): boolean =>
  columns.some((column) => column.name === name);

/** The condition for rows that are copied. Everything else, such as content and staff, is shared. */
function ownedRows(table: Table): string {
  if (LEFT_OUT.test(table.name)) return "false";
  if (hasColumn(table, "organisation_id")) return `organisation_id ${OF_TENANT}`;
  return OWNED_ROWS.get(table.name) ?? String(hasColumn(table, "project_id"));
}

/** Undefined where the column's default will do. */
function copiedValue(table: Table, { name, type, isIdentity }: Column): string | undefined {
  const path = `${table.name}.${name}`;
  const source = `source.${pg.escapeIdentifier(name)}`;
  if (DISTINCT_VALUES.has(path)) return DISTINCT_VALUES.get(path);
  if (path === "project.id" || name.endsWith("project_id")) {
    return `${FIRST_PROJECT_ID} + ${source} * copy.total + copy.n`;
  }
  if (type === "uuid") return `estate.copy_of(${source}, copy.n, copy.family)`;
  if (/^(token_hash|code_hash|public_token)$/.test(name)) return `md5(${source} || copy.n)`;
  return isIdentity ? undefined : source;
}

function copyStatement(table: Table): string {
  const copied = table.columns.flatMap((column) => {
    const value = copiedValue(table, column);
    return value ? [{ name: pg.escapeIdentifier(column.name), value }] : [];
  });
  // Histories interleave, as those of organisations that work at the same time do.
  const isHistory = table.columns.some(({ name, isIdentity }) => name === "position" && isIdentity);
  const loops = isHistory
    ? "source cross join lateral (select * from estate.copy where source.position > 0 offset 0) copy"
    : "estate.copy cross join lateral (select * from source where copy.n > 0 offset 0) source";
  return `
    with source as materialized (
      select * from ${table.name} where ${ownedRows(table)}
      ${isHistory ? "order by position" : ""}
    )
    insert into ${table.name} (${copied.map(({ name }) => name).join(", ")}) overriding system value
    select ${copied.map(({ value }) => value).join(", ")} from ${loops}
    ${table.mayClash ? "on conflict do nothing" : ""}`;
}

async function idList(selects: string[]): Promise<string> {
  const { ids } = await sqlOne<{ ids: string }>(
    `select array(${selects.join(" union ")})::text as ids`,
  );
  return pg.escapeLiteral(ids);
}

/** `estate.copy_of` gives the id that stands for one of the demo's in a copy. */
async function defineIds(tables: Table[]): Promise<void> {
  const keyed = tables.filter(({ columns }) =>
    columns.some(({ name, type }) => name === "id" && type === "uuid"),
  );
  const shared = await idList(
    keyed.map((table) => `select id from ${table.name} where (${ownedRows(table)}) is not true`),
  );
  const ofPartners = await idList([
    "select id from organisation where organisation_type = 'PARTNER'",
    "select user_id from membership where organisation_type = 'PARTNER'",
  ]);
  await sql(`
    create function estate.copy_of(id uuid, n integer, family integer) returns uuid
    language sql immutable as $$
      select case when id = any (${shared}::uuid[]) then id else
        md5(id::text || case when id = any (${ofPartners}::uuid[]) then family else n end::text)::uuid
      end
    $$`);
}

async function planCopies(organisations: number): Promise<void> {
  const demo = await sqlOne<{ clients: number; partners: number }>(
    `select count(*) filter (where organisation_type = 'CLIENT')::integer as clients,
       count(*) filter (where organisation_type = 'PARTNER' and not direct)::integer as partners
     from organisation`,
  );
  const families: number[] = [];
  while (families.length * demo.clients + new Set(families).size * demo.partners < organisations) {
    const beyondFirst = Math.max(families.length + 1 - COPIES_IN_FIRST_GROUP, 0);
    families.push(1 + Math.ceil(beyondFirst / COPIES_IN_OTHER_GROUPS));
  }
  await sql(`
    create table estate.copy as
    select n::integer, family, ${families.length} as total
    from unnest(array[${families.join()}]) with ordinality as copy (family, n)`);
}

export async function copyDemo(organisations: number): Promise<void> {
  const tables = await sql<Table>(TABLES);
  await sql("create schema estate");
  await planCopies(organisations);
  await defineIds(tables);
  const copied = tables.filter((table) => ownedRows(table) !== "false");
  await inParallel(copied, (table) =>
    withoutIndexes(table.name, () => bulkSql(copyStatement(table))),
  );
  await sql("select setval(pg_get_serial_sequence('project', 'id'), max(id)) from project");
  await sql("drop schema estate cascade");
}
