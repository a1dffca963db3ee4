import { type CallerContext, type Row, refuseImpersonator } from "#actions/common";
import { type Organisation, isWithinReach, loadUser, lockOrganisation } from "#actions/tenancy";
import { Refusal, refuseIf } from "#domain/common";
import { grantableRoles, lastAdminProblem } from "#domain/organisations";
import { type Role, roleLabel } from "#domain/tenancy";
import { requireMayManage } from "./checks.ts";

export interface Member {
  membership: Row<"membership">;
  user: Row<"user">;
  organisation: Organisation;
}

/** Every change to an organisation's people starts here, so that they happen one at a time. */
export async function lockPeopleOf(context: CallerContext, id: string): Promise<Organisation> {
  const organisation = await lockOrganisation(context, id);
  // A new account, or a new role for their own, would outlast the grant and its limits.
  refuseImpersonator(context.caller, "change who has access");
  await requireMayManage(context, organisation);
  return organisation;
}

export function requireGrantable(
  { caller }: CallerContext,
  to: Row<"organisation">,
  role: Role,
): void {
  if (!grantableRoles(caller.role, to.organisation_type).includes(role)) {
    throw new Refusal(`You cannot give the ${roleLabel(role)} role in ${to.name}.`, "forbidden");
  }
}

/** A missing member and another tenant's get the same answer. */
export async function lockMember(context: CallerContext, id: string): Promise<Member> {
  const find = async (): Promise<Row<"membership">> => {
    const query = context.tx.selectFrom("membership").selectAll().where("id", "=", id);
    const found = await query.executeTakeFirst();
    if (found && isWithinReach(context.caller, found.organisation_id)) return found;
    throw new Refusal("User not found.", "not-found");
  };
  const organisation = await lockPeopleOf(context, (await find()).organisation_id);
  // Read again, since whoever held the lock may have changed it.
  const membership = await find();
  return { membership, organisation, user: await loadUser(context, membership.user_id) };
}

export function rolesHeldBy({ tx }: CallerContext, userId: string): Promise<Row<"membership">[]> {
  return tx
    .selectFrom("membership")
    .selectAll()
    .where("user_id", "=", userId)
    .orderBy("organisation_id")
    .execute();
}

/** An account is shared by all its roles, so only someone who manages them all may change it. */
export async function requireWholeAccount(
  context: CallerContext,
  user: Row<"user">,
): Promise<Row<"membership">[]> {
  const held = await rolesHeldBy(context, user.id);
  if (held.every((each) => isWithinReach(context.caller, each.organisation_id))) return held;
  throw new Refusal(
    `${user.full_name} also works with another organisation, so you can change only their role here.`,
    "forbidden",
  );
}

/** Refuses to leave an organisation with nobody who can manage it. */
export async function keepAnAdmin({ tx, caller }: CallerContext, member: Member): Promise<void> {
  const { membership, organisation, user } = member;
  if (!user.activated_at || user.deactivated_at) return;
  const others = await tx
    .selectFrom("member")
    .select("id")
    .where("organisation_id", "=", organisation.id)
    .where("role", "=", membership.role)
    .where("status", "=", "active")
    .where("id", "!=", membership.id)
    .execute();
  refuseIf(
    lastAdminProblem({
      by: caller.role,
      type: organisation.organisation_type,
      organisationName: organisation.name,
      role: membership.role,
      others: others.length,
    }),
  );
}
