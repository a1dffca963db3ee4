import type { Updateable } from "kysely";
import { type CallerContext, defineAction } from "#actions/common";
import { type Organisation, lockOrganisation } from "#actions/tenancy";
import { Refusal, countOf } from "#domain/common";
import {
  commercialTermsInput,
  organisationStateInput,
  updateOrganisationInput,
} from "#domain/organisations";
import type { OrganisationChange } from "../generated/actions.ts";
import type { Tables } from "../generated/tables.ts";
import { refuseNamesake, requireMayManage, requireStaff } from "./checks.ts";
import { detailColumns } from "./records.ts";

async function save(
  { tx }: CallerContext,
  { id }: Organisation,
  changes: Updateable<Tables["organisation"]>,
): Promise<OrganisationChange> {
  await tx.updateTable("organisation").set(changes).where("id", "=", id).execute();
  return { organisationId: id };
}

async function lockTenant(context: CallerContext, id: string): Promise<Organisation> {
  const organisation = await lockOrganisation(context, id);
  if (organisation.erased_at) throw new Refusal("This organisation has been erased.");
  if (organisation.organisation_type !== "PLATFORM") return organisation;
  throw new Refusal("This is for clients and partners, and not for the firm itself.");
}

export const updateOrganisation = defineAction(updateOrganisationInput, async (context, input) => {
  const organisation = await lockTenant(context, input.organisationId);
  await requireMayManage(context, organisation);
  if (input.organization !== organisation.name) {
    // Trying names on oneself would reveal those of other tenants.
    if (organisation.id === context.caller.organisationId) {
      throw new Refusal("Ask your account manager to change your name.", "forbidden");
    }
    await refuseNamesake(context, input.organization, organisation);
  }
  return save(context, organisation, detailColumns(input));
});

export const setCommercialTerms = defineAction(commercialTermsInput, async (context, input) => {
  const organisation = await lockTenant(context, input.organisationId);
  await requireStaff(context, input.salesRep);
  const isPartner = organisation.organisation_type === "PARTNER";
  if (isPartner !== Boolean(input.tier)) {
    throw new Refusal(
      isPartner ? "Tier is required" : "Only a partner has a tier.",
      "invalid-input",
    );
  }
  return save(context, organisation, { sales_rep: input.salesRep, tier: input.tier });
});

async function refuseWhileItHasClients({ tx }: CallerContext, it: Organisation): Promise<void> {
  const { client_count: clients } = await tx
    .selectFrom("organisation_summary")
    .select("client_count")
    .where("id", "=", it.id)
    .executeTakeFirstOrThrow();
  if (clients) {
    throw new Refusal(`${it.name} still has ${countOf(clients, "client")}. Move or remove them.`);
  }
}

export const setOrganisationState = defineAction(organisationStateInput, async (context, input) => {
  const organisation = await lockTenant(context, input.organisationId);
  if (organisation.id === context.caller.organisationId) {
    throw new Refusal("You cannot change the state of your own organisation.", "forbidden");
  }
  await requireMayManage(context, organisation);
  const isFirm = context.caller.role === "platform-admin";
  if (organisation.state_set_by_firm && !isFirm) {
    throw new Refusal(
      `The firm has blocked ${organisation.name}. Ask your account manager.`,
      "forbidden",
    );
  }
  if (input.state === "ORG_STATE_REMOVED") await refuseWhileItHasClients(context, organisation);
  else if (organisation.state === "ORG_STATE_REMOVED") {
    await refuseNamesake(context, organisation.name, organisation);
  }
  return save(context, organisation, {
    state: input.state,
    state_set_by_firm: isFirm && input.state !== "ORG_STATE_ACTIVE",
  });
});
