import { sendInvitation, setUserActive } from "#actions/accounts";
import { type CallerContext, defineAction, violates } from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { memberActiveInput, membershipInput, updateMemberInput } from "#domain/organisations";
import { type Role, roleLabel } from "#domain/tenancy";
import { forgetAsContact } from "./leavers.ts";
import {
  type Member,
  keepAnAdmin,
  lockMember,
  requireGrantable,
  requireWholeAccount,
  rolesHeldBy,
} from "./members.ts";

async function changeRole(context: CallerContext, member: Member, role: Role): Promise<void> {
  requireGrantable(context, member.organisation, role);
  await keepAnAdmin(context, member);
  try {
    await context.tx
      .updateTable("membership")
      .set({ role })
      .where("id", "=", member.membership.id)
      .execute();
  } catch (error) {
    if (!violates(error, "membership_user_id_organisation_id_role_key")) throw error;
    throw new Refusal(`${member.user.full_name} already has the ${roleLabel(role)} role here.`);
  }
}

export const updateMember = defineAction(updateMemberInput, async (context, input) => {
  const member = await lockMember(context, input.membershipId);
  const { user, membership } = member;
  if (input.contactRole !== membership.role) await changeRole(context, member, input.contactRole);

  const details = {
    name: input.contactName,
    family_name: input.contactFamilyName,
    phone: input.contactPhone,
    job_title: input.jobTitle,
  };
  const isChanged = Object.entries(details).some(
    ([column, value]) => value !== undefined && value !== user[column as keyof typeof details],
  );
  if (isChanged) {
    await requireWholeAccount(context, user);
    await context.tx.updateTable("user").set(details).where("id", "=", user.id).execute();
  }
  return { membershipId: membership.id };
});

/** Their accounts are left with no manager, where an admin will see that one is needed. */
async function releaseAccounts({ tx }: CallerContext, userId: string): Promise<void> {
  await tx
    .updateTable("organisation")
    .set({ sales_rep: null })
    .where("sales_rep", "=", userId)
    .execute();
}

export const removeMember = defineAction(membershipInput, async (context, { membershipId }) => {
  const member = await lockMember(context, membershipId);
  await keepAnAdmin(context, member);
  await context.tx.deleteFrom("membership").where("id", "=", membershipId).execute();
  await forgetAsContact(context, member.user, [member.organisation.id]);
  const left = await rolesHeldBy(context, member.user.id);
  if (!left.some((each) => each.organisation_type === "PLATFORM")) {
    await releaseAccounts(context, member.user.id);
  }
  return { membershipId };
});

export const setMemberActive = defineAction(memberActiveInput, async (context, input) => {
  const { user } = await lockMember(context, input.membershipId);
  const held = await requireWholeAccount(context, user);
  if (!input.active) {
    if (user.id === context.caller.userId) throw new Refusal("You cannot deactivate yourself.");
    for (const membership of held) {
      const organisation = await lockOrganisation(context, membership.organisation_id);
      await keepAnAdmin(context, { membership, organisation, user });
    }
    await releaseAccounts(context, user.id);
  }
  await setUserActive(context, user.id, input.active);
  if (!input.active) {
    const leftIds = held.map((membership) => membership.organisation_id);
    await forgetAsContact(context, user, leftIds);
  }
  return { membershipId: input.membershipId };
});

export const resendInvitation = defineAction(membershipInput, async (context, { membershipId }) => {
  const { user, organisation } = await lockMember(context, membershipId);
  if (user.deactivated_at) throw new Refusal(`Reactivate ${user.full_name} first.`);
  if (user.activated_at) {
    throw new Refusal(`${user.full_name} has a password, and can reset it from the sign-in page.`);
  }
  await sendInvitation(context, user, organisation);
  return { membershipId };
});
