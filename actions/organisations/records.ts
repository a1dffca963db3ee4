import type { Insertable } from "kysely";
import type { Context, Row } from "#actions/common";
import type { OrganisationDetails } from "#domain/organisations";
import type { Tables } from "../generated/tables.ts";

type Columns = Insertable<Tables["organisation"]>;

/** From the forms' names to the table's. */
export function detailColumns(details: OrganisationDetails): Omit<Columns, "organisation_type"> {
  const employees = details.numberOfEmployees;
  return {
    name: details.organization,
    legal_name: details.legalName,
    address_line_1: details.addLine1,
    address_line_2: details.addLine2,
    city: details.city,
    county: details.state,
    postcode: details.postcode,
    country: details.country,
    domain: details.domain,
    industry: details.industry,
    no_of_employee: employees ? Number(employees) : (employees as null | undefined),
    account_contact_name: details.accountName,
    account_contact_family_name: details.accountFamilyName,
    account_contact_email: details.accountEmail,
    account_contact_phone: details.accountPhone,
  };
}

/** Adds a client to a partner, whose account manager it shares unless it is given its own. */
export async function insertClient(
  { tx, now }: Context,
  partner: Pick<Row<"organisation">, "id" | "sales_rep">,
  details: OrganisationDetails,
  salesRep = partner.sales_rep,
): Promise<Row<"organisation">> {
  const client = await tx
    .insertInto("organisation")
    .values({
      ...detailColumns(details),
      organisation_type: "CLIENT",
      sales_rep: salesRep,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx
    .insertInto("organisation_relation")
    .values({ partner_organisation_id: partner.id, client_organisation_id: client.id })
    .execute();
  return client;
}
