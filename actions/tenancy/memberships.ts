import { type Expression, type RawBuilder, sql } from "kysely";
import { type Database, PREPARED } from "#actions/common";
import type { Role } from "#domain/tenancy";

export interface Membership {
  role: Role;
  organisationId: string;
  organisationName: string;
  isActive: boolean;
  reach: string[];
}

/** A user's roles, oldest first, as JSON. */
export function membershipList(userId: Expression<unknown>): RawBuilder<Membership[]> {
  return sql<Membership[]>`(
    select coalesce(json_agg(json_build_object(
      'role', role,
      'organisationId', organisation.id,
      'organisationName', organisation.name,
      'isActive', organisation.state = 'ORG_STATE_ACTIVE' and member.deactivated_at is null,
      'reach', organisation.id || array(
        select client_organisation_id from organisation_relation
        where partner_organisation_id = organisation.id and organisation.organisation_type = 'PARTNER'
      )
    ) order by membership.created_at), '[]')
    from membership
    join organisation on organisation.id = membership.organisation_id
    join "user" member on member.id = membership.user_id
    where membership.user_id = ${userId}
  )`;
}

/** Read on every request, so that a removal bites at once. */
export async function membershipsOf(database: Database, userId: string): Promise<Membership[]> {
  const { memberships } = await database
    .selectNoFrom(membershipList(sql.val(userId)).as("memberships"))
    .modifyEnd(PREPARED)
    .executeTakeFirstOrThrow();
  return memberships;
}
