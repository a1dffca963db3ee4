import type { Tx } from "#actions/common";
import { firmId } from "#actions/tenancy";
import { bind } from "../bind.ts";

/** Whom an erasure is about. Each field is a placeholder in the area's SQL, such as `:people`. */
export type Subject = {
  id: string;
  /** Its members, past and present, who belong nowhere else. */
  people: string[];
  /** Its partners, past and present. */
  partners: string[];
  /** Those, its former clients and the firm: the only others whose rows may be changed. */
  related: string[];
};

/** A removed member keeps an account, and only the audit trail says whose member they were. */
const MEMBERS = `
  with joined as (
    select (new_values ->> 'user_id')::uuid as id, organisation_id from audit_entry
    where entity = 'membership' and operation = 'insert' and new_values is not null
  )
  select user_id as id from membership where organisation_id = :id
  union
  select id from joined group by id having bool_and(organisation_id = :id)`;

const PEOPLE = `
  select id from (${MEMBERS}) member where not exists (
    select from membership where user_id = member.id and organisation_id <> :id
  )`;

const PAIRS = `
  select organisation_id as client, (old_values ->> 'partner_organisation_id')::uuid as partner
  from audit_entry where entity = 'organisation_relation' and old_values ? 'partner_organisation_id'
  union all select client_organisation_id, partner_organisation_id from organisation_relation
  union all select client_organisation_id, organisation_id from quote
  union all select client_organisation_id, organisation_id from deal_registration`;

const PARTNERS = `select distinct partner as id from (${PAIRS}) pair where client = :id`;
const FORMER_CLIENTS = `
  select distinct client as id from (${PAIRS}) pair where partner = :id and client is not null`;

/** So that none of them joins another organisation between being counted and being erased. */
export async function lockMembers(tx: Tx, id: string): Promise<void> {
  await bind(`select from "user" where id in (${MEMBERS}) order by id for update`, { id }).execute(
    tx,
  );
}

export async function loadSubject(tx: Tx, id: string): Promise<Subject> {
  async function idsFrom(query: string): Promise<string[]> {
    const { rows } = await bind<{ id: string }>(query, { id }).execute(tx);
    return rows.map((row) => row.id);
  }
  const partners = await idsFrom(PARTNERS);
  const related = [...partners, ...(await idsFrom(FORMER_CLIENTS)), await firmId(tx)];
  return { id, people: await idsFrom(PEOPLE), partners, related };
}
