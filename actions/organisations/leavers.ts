import { sql } from "kysely";
import type { Context, Row } from "#actions/common";

/**
 * Call it once they have lost their roles in `leftIds`, or their account. An escalation contact is
 * only an address, so it would otherwise go on being told of incidents.
 */
export async function forgetAsContact(
  { tx }: Context,
  user: Row<"user">,
  leftIds: string[],
): Promise<void> {
  await sql`
    with served as (
      select contact.id, employer.id as employer_id
      from mdr_contact contact
      left join organisation_relation relation on client_organisation_id = contact.organisation_id
      join organisation employer on employer.organisation_type = 'PLATFORM'
        or employer.id in (contact.organisation_id, relation.partner_organisation_id)
      where contact.email = ${user.email}
    )
    delete from mdr_contact
    where id in (select id from served where employer_id = any (${leftIds}::uuid[]))
      and id not in (
        select served.id from served
        join membership on membership.organisation_id = employer_id
        join "user" person on person.id = membership.user_id
        where person.id = ${user.id} and person.deactivated_at is null
      )`.execute(tx);
}
