import { sql } from "kysely";
import type { CallerContext, Context } from "#actions/common";
import { requireFlag } from "#actions/platform";
import { type Organisation, lockOrganisation, requireActive } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { flagToManage } from "#domain/organisations";

/**
 * Flags can leave an organisation's details and people to its partner, or to the firm.
 * With no organisation, the question is whether the caller may add clients.
 */
export async function requireMayManage(
  context: CallerContext,
  organisation?: { id: string },
): Promise<void> {
  const { role, organisationId } = context.caller;
  const flag = flagToManage(role, organisation?.id === organisationId);
  if (flag) await requireFlag(context, flag);
}

export async function lockActivePartner(context: CallerContext, id: string): Promise<Organisation> {
  const partner = await lockOrganisation(context, id);
  if (partner.organisation_type !== "PARTNER") {
    throw new Refusal(`${partner.name} is not a partner.`, "invalid-input");
  }
  requireActive(partner);
  return partner;
}

export async function requireStaff({ tx }: Context, userId: string): Promise<void> {
  const member = await tx
    .selectFrom("membership")
    .innerJoin("user", "user.id", "membership.user_id")
    .select("membership.id")
    .where("user_id", "=", userId)
    .where("organisation_type", "=", "PLATFORM")
    .where("deactivated_at", "is", null)
    .executeTakeFirst();
  if (!member) throw new Refusal("The sales rep must be one of the firm's staff.", "invalid-input");
}

/** Lists show only names, so two clients of one partner, or two partners, cannot share one. */
export async function refuseNamesake(
  { tx }: Context,
  name: string,
  { id, partnerId }: { id?: string; partnerId: string | null },
): Promise<void> {
  const namesakes = await tx
    .selectFrom("organisation")
    .leftJoin("organisation_relation", "client_organisation_id", "organisation.id")
    .select(["organisation.id", "name"])
    .where(sql<boolean>`lower(name) = lower(${name})`)
    .where("partner_organisation_id", "is not distinct from", partnerId)
    .where("organisation_type", "!=", "PLATFORM")
    .where("state", "!=", "ORG_STATE_REMOVED")
    .execute();
  const other = namesakes.find((each) => each.id !== id);
  if (other) {
    throw new Refusal(
      `There is already a ${partnerId ? "client" : "partner"} called ${other.name}.`,
    );
  }
}
