import { type InferType, object } from "yup";
import { createUser, sendInvitation, withdrawGivenPassword } from "#actions/accounts";
import { type CallerContext, type Row, defineAction } from "#actions/common";
import { notify } from "#actions/notifications";
import { isWithinReach, requireActive } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { mayChoosePasswords, type memberInput, memberInputFor } from "#domain/organisations";
import { roleLabel } from "#domain/tenancy";
import { lockPeopleOf, requireGrantable, rolesHeldBy } from "./members.ts";

export type Contact = Omit<InferType<typeof memberInput>, "organisationId">;

async function addRole(
  { tx }: CallerContext,
  user: Row<"user">,
  organisation: Row<"organisation">,
  { contactRole: role }: Contact,
): Promise<string> {
  const added = await tx
    .insertInto("membership")
    .values({ user_id: user.id, organisation_id: organisation.id, role })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (added) return added.id;
  throw new Refusal(`${user.full_name} already has the ${roleLabel(role)} role here.`);
}

async function admitNewUser(
  context: CallerContext,
  organisation: Row<"organisation">,
  contact: Contact,
): Promise<string> {
  const user = await createUser(context, {
    email: contact.contactEmail,
    name: contact.contactName,
    familyName: contact.contactFamilyName,
    phone: contact.contactPhone,
    jobTitle: contact.jobTitle,
    password: contact.contactPassword,
  });
  const membershipId = await addRole(context, user, organisation, contact);
  if (!contact.contactPassword) await sendInvitation(context, user, organisation);
  return membershipId;
}

/** Someone who holds no role is described afresh, so nothing of their last organisation's shows. */
function describeAfresh(
  { tx }: CallerContext,
  user: Row<"user">,
  contact: Contact,
): Promise<Row<"user">> {
  return tx
    .updateTable("user")
    .set({
      name: contact.contactName,
      family_name: contact.contactFamilyName,
      phone: contact.contactPhone ?? null,
      job_title: contact.jobTitle ?? null,
    })
    .where("id", "=", user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

async function admitExistingUser(
  context: CallerContext,
  organisation: Row<"organisation">,
  contact: Contact,
  found: Row<"user">,
): Promise<string> {
  const held = (await rolesHeldBy(context, found.id)).map((each) => each.organisation_id);
  if (held.length > 0 && !held.some((id) => isWithinReach(context.caller, id))) {
    throw new Refusal(
      `${found.email} already has an account with another organisation. ` +
        "Your account manager can add this role to it.",
    );
  }
  if (contact.contactPassword) {
    throw new Refusal(`${found.email} already has an account. Choose to invite them instead.`);
  }
  const user = held.length > 0 ? found : await describeAfresh(context, found, contact);
  const membershipId = await addRole(context, user, organisation, contact);

  // Whoever chose their password for one organisation must not gain another by it.
  const mustChooseAgain = user.has_given_password && !held.includes(organisation.id);
  if (mustChooseAgain) await withdrawGivenPassword(context, user);
  if (mustChooseAgain || !user.activated_at) {
    await sendInvitation(context, user, organisation);
    return membershipId;
  }
  const role = contact.contactRole;
  await notify(context, {
    event: "member.added",
    organisationId: organisation.id,
    to: [{ role, organisationId: organisation.id, userId: user.id, path: "/home" }],
    subject: `You have a new role in ${organisation.name}`,
    body: `You now hold the ${roleLabel(role)} role. Switch roles from the menu under your name.`,
    linkLabel: "Open the portal",
  });
  return membershipId;
}

/** Gives someone a role, and an account if they have none. Resolves to the membership's id. */
export async function admit(
  context: CallerContext,
  organisation: Row<"organisation">,
  contact: Contact,
): Promise<string> {
  requireGrantable(context, organisation, contact.contactRole);
  if (contact.contactPassword && !mayChoosePasswords(context.caller.role)) {
    throw new Refusal("Invite them, and they will choose their own password.", "forbidden");
  }
  requireActive(organisation);
  const user = await context.tx
    .selectFrom("user")
    .selectAll()
    .where("email", "=", contact.contactEmail)
    .forNoKeyUpdate()
    .executeTakeFirst();
  return user
    ? admitExistingUser(context, organisation, contact, user)
    : admitNewUser(context, organisation, contact);
}

export const addMember = defineAction(object(), async (context, given) => {
  const input = await memberInputFor(context.caller.role).validate(given, { abortEarly: false });
  const organisation = await lockPeopleOf(context, input.organisationId);
  return { membershipId: await admit(context, organisation, input) };
});
