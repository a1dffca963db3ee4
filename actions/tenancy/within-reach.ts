import type { Caller, CallerContext, Row } from "#actions/common";
import { Refusal } from "#domain/common";
import { groupOf } from "#domain/tenancy";

export function isWithinReach(caller: Caller, organisationId: string): boolean {
  return groupOf(caller.role) === "platform" || caller.reach.includes(organisationId);
}

export interface Organisation extends Row<"organisation"> {
  /** A client's partner. */
  partnerId: string | null;
}

/** Locks an organisation. A missing one and another tenant's get the same answer. */
export async function lockOrganisation(
  { tx, caller }: CallerContext,
  id: string,
): Promise<Organisation> {
  const organisation = await tx
    .selectFrom("organisation")
    .leftJoin("organisation_relation", "client_organisation_id", "organisation.id")
    .selectAll("organisation")
    .select("partner_organisation_id as partnerId")
    .where("organisation.id", "=", id)
    .forNoKeyUpdate("organisation")
    .executeTakeFirst();
  if (!organisation || !isWithinReach(caller, organisation.id)) {
    throw new Refusal("Organisation not found.", "not-found");
  }
  return organisation;
}
