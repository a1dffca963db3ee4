import type { InferType } from "yup";
import { type CallerContext, type Row, defineAction, violates } from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import {
  type OrganisationDetails,
  endClientInput,
  partnerClientInput,
} from "#domain/organisations";
import { admit } from "./add-member.ts";
import { lockActivePartner, refuseNamesake, requireMayManage, requireStaff } from "./checks.ts";
import { detailColumns, insertClient } from "./records.ts";

type EndClient = InferType<typeof endClientInput>;

async function addClient(
  context: CallerContext,
  partner: Row<"organisation">,
  details: OrganisationDetails & { salesRep?: string },
): Promise<Row<"organisation">> {
  await refuseNamesake(context, details.organization, { partnerId: partner.id });
  return insertClient(context, partner, details, details.salesRep);
}

async function addCustomer(context: CallerContext, input: EndClient): Promise<Row<"organisation">> {
  const partner = await lockActivePartner(context, input.partner ?? "");
  // Whether a contact is needed turns on the partner, which only we can be trusted to look up.
  await endClientInput.validate(
    { ...input, partnerIsDirect: partner.direct },
    { abortEarly: false },
  );
  return addClient(context, partner, input);
}

async function addPartner(context: CallerContext, input: EndClient): Promise<Row<"organisation">> {
  // The firm's row stands in for the list of partners, so that a double click adds one.
  await lockOrganisation(context, context.caller.organisationId);
  await refuseNamesake(context, input.organization, { partnerId: null });
  try {
    return await context.tx
      .insertInto("organisation")
      .values({
        ...detailColumns(input),
        organisation_type: "PARTNER",
        tier: input.tier,
        direct: input.direct ?? false,
        sales_rep: input.salesRep,
        created_at: context.now,
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  } catch (error) {
    if (!violates(error, "one_direct_partner")) throw error;
    throw new Refusal("The firm already has its own direct partner.");
  }
}

export const createEndClient = defineAction(endClientInput, async (context, input) => {
  await requireStaff(context, input.salesRep);
  const created = await (input.type === "partner" ? addPartner : addCustomer)(context, input);
  const { contactName, contactFamilyName, contactEmail, contactRole } = input;
  if (contactName && contactFamilyName && contactEmail && contactRole) {
    const contact = { ...input, contactName, contactFamilyName, contactEmail, contactRole };
    await admit(context, created, contact);
  }
  return { organisationId: created.id };
});

export const createPartnerClient = defineAction(partnerClientInput, async (context, input) => {
  await requireMayManage(context);
  const partner = await lockOrganisation(context, context.caller.organisationId);
  const client = await addClient(context, partner, input);
  await admit(context, client, input);
  return { organisationId: client.id };
});
