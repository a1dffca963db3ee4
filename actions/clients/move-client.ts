import { sql } from "kysely";
import { sendInvitation, withdrawGivenPassword } from "#actions/accounts";
import { type CallerContext, defineAction } from "#actions/common";
import { notify } from "#actions/notifications";
import { lockActivePartner, refuseNamesake } from "#actions/organisations";
import { handOverSubscriptions } from "#actions/plans";
import { type Organisation, lockOrganisation } from "#actions/tenancy";
import { Refusal, joined } from "#domain/common";
import { PATHS, moveClientInput, organisationPath } from "#domain/organisations";

/** Reach ends with the relation. These are the ways in that a partner can have made for itself. */
async function closeSideDoors(
  context: CallerContext,
  client: Organisation,
  oldPartnerId: string,
): Promise<void> {
  const { tx, now } = context;
  const partnersPeople = tx
    .selectFrom("membership")
    .select("user_id")
    .where("organisation_id", "=", oldPartnerId);
  await tx
    .deleteFrom("membership")
    .where("organisation_id", "=", client.id)
    .where("user_id", "in", partnersPeople)
    .execute();
  const partnersAddresses = tx.selectFrom("user").select("email").where("id", "in", partnersPeople);
  await tx
    .deleteFrom("mdr_contact")
    .where("organisation_id", "=", client.id)
    .where("email", "in", partnersAddresses)
    .execute();
  await tx
    .updateTable("impersonation")
    .set({ ends_at: sql`greatest(started_at, ${now})` })
    .where("organisation_id", "=", client.id)
    .where("impersonator_organisation_id", "=", oldPartnerId)
    .where("ends_at", ">", now)
    .execute();
  await tx
    .updateTable("ce_declaration_request")
    .set({ closed_at: now })
    .where("organisation_id", "=", client.id)
    .where("closed_at", "is", null)
    .execute();

  const clientsPeople = tx
    .selectFrom("membership")
    .select("user_id")
    .where("organisation_id", "=", client.id);
  const withGivenPasswords = await tx
    .selectFrom("user")
    .selectAll()
    .where("has_given_password", "=", true)
    .where("id", "in", clientsPeople)
    .execute();
  for (const user of withGivenPasswords) {
    await withdrawGivenPassword(context, user);
    if (!user.deactivated_at) await sendInvitation(context, user, client);
  }
}

/** Whoever installed a sender has seen its key. Says whether there were any. */
async function revokeSigningKeys({ tx }: CallerContext, clientId: string): Promise<boolean> {
  const { numDeletedRows } = await tx
    .deleteFrom("mdr_source_key")
    .where("organisation_id", "=", clientId)
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

/** An event keeps a name and no id, so only the client's own and the firm's are left on show. */
async function hideFormerStaff({ tx }: CallerContext, clientId: string): Promise<void> {
  await sql`
    update subscription_event set actor_name = null
    where organisation_id = ${clientId} and actor_name is not null and not exists (
      select from membership
      join "user" person on person.id = membership.user_id
      where (membership.organisation_id = ${clientId} or membership.organisation_type = 'PLATFORM')
        and person.full_name = actor_name
    )`.execute(tx);
}

async function handOverProjects(
  { tx }: CallerContext,
  clientId: string,
  partnerId: string,
): Promise<void> {
  await tx
    .updateTable("project")
    .set({ partner_organisation_id: partnerId })
    .where("organisation_id", "=", clientId)
    .execute();
}

async function announce(
  context: CallerContext,
  client: Organisation,
  partner: Organisation,
  { oldPartnerId, hadKeys }: { oldPartnerId: string; hadKeys: boolean },
): Promise<void> {
  const news = { event: "organisation.moved", linkLabel: "Open the portal" };
  await notify(context, {
    ...news,
    organisationId: client.id,
    to: [
      { role: "customer", organisationId: client.id, path: "/settings/people" },
      { role: "partner-admin", organisationId: partner.id, path: organisationPath(client.id) },
    ],
    subject: `${partner.name} now looks after ${client.name}`,
    body: joined(
      "\n\n",
      "Its projects, subscriptions, certificates and reports have moved with it. Check who has access.",
      hadKeys &&
        "Its MDR signing keys have been stopped. No alerts will arrive from those sources " +
          "until you choose Rotate key for each, and give the new key to its sender.",
    ),
  });
  await notify(context, {
    ...news,
    organisationId: oldPartnerId,
    to: [{ role: "partner-admin", organisationId: oldPartnerId, path: PATHS.organisations }],
    subject: `${client.name} has moved to another partner`,
    body: "You no longer have access to it. Your account manager can tell you more.",
  });
}

export const moveClient = defineAction(moveClientInput, async (context, input) => {
  const client = await lockOrganisation(context, input.organisationId);
  if (client.erased_at) throw new Refusal("This organisation has been erased.");
  const oldPartnerId = client.partnerId;
  if (!oldPartnerId) throw new Refusal(`${client.name} is not a client.`);
  const partner = await lockActivePartner(context, input.partner);
  if (partner.id === oldPartnerId) throw new Refusal(`It is already with ${partner.name}.`);
  await refuseNamesake(context, client.name, { partnerId: partner.id });

  await context.tx
    .updateTable("organisation_relation")
    .set({ partner_organisation_id: partner.id, move_reason: input.reason })
    .where("client_organisation_id", "=", client.id)
    .execute();
  await handOverProjects(context, client.id, partner.id);
  await handOverSubscriptions(context, client, partner.id);
  await closeSideDoors(context, client, oldPartnerId);
  await hideFormerStaff(context, client.id);
  const hadKeys = await revokeSigningKeys(context, client.id);
  await announce(context, client, partner, { oldPartnerId, hadKeys });
  return { organisationId: client.id };
});
