import type { Caller, Database } from "#actions/common";
import { UUID_PATTERN } from "#domain/common";
import { IMPERSONATORS } from "#domain/tenancy";
import { membershipsOf } from "./memberships.ts";
import { isWithinReach } from "./within-reach.ts";

/** Checked on every request, so that it ends with the grant, the reach or either person's role. */
export async function actUnderGrant(
  database: Database,
  impersonator: Caller,
  grantId: string,
): Promise<{ caller: Caller; endsAt: Date } | undefined> {
  if (!UUID_PATTERN.test(grantId) || !IMPERSONATORS.includes(impersonator.role)) return undefined;
  const grant = await database
    .selectFrom("impersonation")
    .select(["user_id as userId", "organisation_id as organisationId", "role", "ends_at as endsAt"])
    .where("id", "=", grantId)
    .where("impersonator_id", "=", impersonator.userId)
    .where("ends_at", ">", new Date())
    .executeTakeFirst();
  if (!grant || !isWithinReach(impersonator, grant.organisationId)) return undefined;

  const { endsAt, userId, organisationId, role } = grant;
  const held = (await membershipsOf(database, userId)).find(
    (each) => each.isActive && each.role === role && each.organisationId === organisationId,
  );
  const caller = { userId, role, organisationId, impersonatorId: impersonator.userId };
  return held && { caller: { ...caller, reach: held.reach }, endsAt };
}
