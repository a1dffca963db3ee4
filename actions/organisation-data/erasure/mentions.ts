import { type RawBuilder, sql } from "kysely";
import type { Tx } from "#actions/common";
import { bareDomain } from "#domain/common";
import { type Scrubber, type TableCount, erasedName, scrubberOf } from "#domain/organisation-data";
import { bind } from "../bind.ts";
import { DEALS, type TableName } from "./rules.ts";
import type { Subject } from "./subject.ts";

/** Where the portal copies names, and where people write about others. Signed records are not here. */
const WORDS: Partial<Record<TableName, string[]>> = {
  mail: ["subject", "body"],
  inbox_item: ["subject", "body"],
  charge: ["holder_name", "description"],
  client_import: ["file_name"],
  deal_registration: ["deal_name", "opportunity_desc", "status_reason"],
  deal_note: ["author_name", "body"],
  quote: ["partner_name", "created_by_name", "covering_note"],
  quote_event: ["actor_name", "note"],
  subscription_event: ["summary", "reason", "actor_name"],
  account_request: ["subject", "raised_by_name"],
  account_request_message: ["author_name", "body"],
  impersonation: ["impersonator_name", "impersonator_organisation_name", "user_name", "reason"],
  project_activity: ["summary", "reason", "actor_name"],
  project_message: ["author_name", "body"],
};

/** Every name, domain and address that it has had. */
const NAMES = `
  with version as (
    select to_jsonb(organisation) as it from organisation where id = :id
    union all
    select old_values from audit_entry where entity = 'organisation' and entity_id = :id::text
  )
  select unnest(array[
    it ->> 'name', it ->> 'legal_name', it ->> 'account_contact_email',
    (it ->> 'account_contact_name') || ' ' || (it ->> 'account_contact_family_name')
  ]) as name, it ->> 'domain' as domain from version
  union all select unnest(array[full_name, email]), null from "user" where id = any(:people)
  union all select company_name, null from deal_registration
    where (${DEALS}) and organisation_id <> :id`;

/** The names of related organisations, of their partners, clients and people, and of products. */
const OTHERS_NAMES = `
  with other as (
    select * from organisation where id <> :id and (id = any(:related) or id in (
      select client_organisation_id from organisation_relation
      where partner_organisation_id = any(:related)
      union select partner_organisation_id from organisation_relation
      where client_organisation_id = any(:related)
    ))
  )
  select unnest(array[name, legal_name]) as name, domain from other
  union select name, null from project_type
  union select name, null from catalogue_product
  union
  select unnest(array[full_name, email]), split_part(email, '@', 2) from "user"
  where id in (select user_id from membership where organisation_id in (select id from other))`;

async function namesFrom(tx: Tx, query: string, subject: Subject): Promise<string[]> {
  type Found = { name: string | null; domain: string | null };
  const { rows } = await bind<Found>(query, subject).execute(tx);
  const names = rows.flatMap(({ name, domain }) => [name, domain && bareDomain(domain)]);
  return [...new Set(names)].filter((name) => name !== null);
}

/** A name that someone else still goes by is left alone, since it may mean them. */
export async function loadScrubber(tx: Tx, subject: Subject): Promise<Scrubber> {
  const others = await namesFrom(tx, OTHERS_NAMES, subject);
  const shared = new Set([...others, erasedName(subject.id)].map((name) => name.toLowerCase()));
  const own = await namesFrom(tx, NAMES, subject);
  const names = own.filter((name) => !shared.has(name.toLowerCase()));
  const longer = others.filter((other) =>
    names.some((name) => other.toLowerCase().includes(name.toLowerCase())),
  );
  return scrubberOf(names, longer);
}

/** A quick first sieve. The scrubber decides. */
export function mayMention(text: RawBuilder<unknown>, { terms }: Scrubber): RawBuilder<boolean> {
  const patterns = terms.map((term) => `%${term.replace(/[%_\\]/g, "\\$&")}%`);
  return sql<boolean>`${text} ilike any(${patterns}::text[])`;
}

/** Every string in a JSON value, without the escapes that would hide a name. */
export function stringsIn(json: RawBuilder<unknown>): RawBuilder<string> {
  return sql<string>`(
    select string_agg(found #>> '{}', E'\n')
    from jsonb_path_query(${json}, 'strict $.** ? (@.type() == "string")') found)`;
}

async function scrubColumn(
  tx: Tx,
  scrubber: Scrubber,
  [table, column]: [string, string],
  within: RawBuilder<unknown>,
): Promise<void> {
  const { rows } = await sql<{ id: string; words: string }>`
    select id, ${sql.ref(column)} as words from ${sql.table(table)}
    where ${within} and ${mayMention(sql.ref(column), scrubber)}`.execute(tx);
  const found = rows.filter(({ words }) => scrubber.finds(words));
  if (found.length === 0) return;
  const ids = found.map(({ id }) => id);
  const scrubbed = found.map(({ words }) => scrubber.scrub(words));
  await sql`
    update ${sql.table(table)} target set ${sql.ref(column)} = scrubbed.words
    from unnest(${ids}::uuid[], ${scrubbed}::text[]) scrubbed (id, words)
    where target.id = scrubbed.id`.execute(tx);
}

export async function scrubMentions(tx: Tx, subject: Subject, scrubber: Scrubber): Promise<void> {
  const within = bind("organisation_id = any(:related || :id)", subject);
  for (const [table, columns] of Object.entries(WORDS)) {
    for (const column of columns) await scrubColumn(tx, scrubber, [table, column], within);
  }
  for (const column of ["message", "stack"]) {
    await scrubColumn(tx, scrubber, ["error_tracking", column], sql`true`);
  }
}

/** Searches the whole of each related organisation's rows, so that the admin knows what is left. */
export async function findMentions(
  tx: Tx,
  { related }: Subject,
  scrubber: Scrubber,
  tables: TableName[],
): Promise<TableCount[]> {
  const counts: TableCount[] = [];
  if (scrubber.terms.length === 0) return counts;
  for (const table of tables) {
    const { rows } = await sql<{ words: string }>`
      select words from ${sql.table(table)} whole,
        lateral (select ${stringsIn(sql`to_jsonb(whole)`)} as words offset 0) strings
      where organisation_id = any(${related}::uuid[])
        and ${mayMention(sql`words`, scrubber)}`.execute(tx);
    const found = rows.filter(({ words }) => scrubber.finds(words));
    if (found.length > 0) counts.push({ table, rows: found.length });
  }
  return counts;
}
