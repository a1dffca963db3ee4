import { sql } from "kysely";
import type { Database } from "#actions/common";

async function tablesWith(on: Database, column: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select distinct attrelid::regclass::text as name
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relkind = 'r' and attname like ${column}
      and relnamespace::regnamespace::text !~ '^(pg_|information_schema)'`.execute(on);
  return rows.map(({ name }) => name).sort();
}

/** The tables, in any schema, that hold one of the words in any column, as "table: word". */
export async function tablesMentioning(on: Database, words: string[]): Promise<string[]> {
  // Whole words, since customer@demo.test is a part of rival-customer@demo.test.
  const patterns = words.map((word) => `(?<![\\w-])${word.toLowerCase().replace(/\W/g, "\\$&")}`);
  const searches = (await tablesWith(on, "%")).map(
    (table) => sql`
      select ${table} || ': ' || word as found
      from (select lower(string_agg(whole::text, ' ')) as everything from ${sql.raw(table)} whole) it,
        unnest(${words}::text[], ${patterns}::text[]) wanted (word, pattern)
      where strpos(everything, lower(word)) > 0 and everything ~ pattern`,
  );
  const query = sql<{ found: string }>`${sql.join(searches, sql` union all `)}`;
  return (await query.execute(on)).rows.map(({ found }) => found);
}

/** A digest of each table's rows, for the tables in which the organisations have any. */
export async function digestsOf(on: Database, ids: string[]): Promise<Record<string, string>> {
  const digests = (await tablesWith(on, "organisation_id")).map(
    (table) => sql`
      select ${table} as table, md5(string_agg(whole::text, '' order by whole::text)) as digest
      from ${sql.raw(table)} whole where organisation_id = any(${ids}::uuid[]) having count(*) > 0`,
  );
  const query = sql<{ table: string; digest: string }>`${sql.join(digests, sql` union all `)}`;
  return Object.fromEntries((await query.execute(on)).rows.map((row) => [row.table, row.digest]));
}

/** Its names and domain, and the names and addresses of those who belong only to it. */
export async function namesOf(on: Database, id: string): Promise<string[]> {
  const { rows } = await sql<{ name: string | null }>`
    select unnest(array[name, legal_name, domain, account_contact_email]) as name
    from organisation where id = ${id}
    union
    select unnest(array[full_name, email]) from "user" where id in (
      select user_id from membership group by user_id having bool_and(organisation_id = ${id})
    )`.execute(on);
  return rows.flatMap(({ name }) => name ?? []);
}
