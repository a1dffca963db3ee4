import { subMinutes } from "date-fns/subMinutes";
import type { Context } from "#actions/common";
import { notify } from "#actions/notifications";
import {
  type ControlChange,
  QUIET_MINUTES,
  describeChange,
  describeWorsening,
  isWorse,
  readinessPath,
  worthTelling,
} from "#domain/readiness";

async function recentChanges(
  { tx, now }: Context,
  organisationId: string,
): Promise<ControlChange[]> {
  const rows = await tx
    .selectFrom("readiness_change")
    .select("controls")
    .where("organisation_id", "=", organisationId)
    .where("changed_at", ">", subMinutes(now, QUIET_MINUTES))
    .execute();
  return rows.flatMap(({ controls }) => controls);
}

/** One message, however many controls got worse together. */
export async function tellOfWorsening(
  context: Context,
  organisationId: string,
  changes: ControlChange[],
): Promise<void> {
  if (!changes.some(isWorse)) return;
  const news = worthTelling(changes, await recentChanges(context, organisationId));
  if (news.length === 0) return;
  const organisation = await context.tx
    .selectFrom("organisation")
    .leftJoin("organisation_relation", "client_organisation_id", "organisation.id")
    .select(["name", "partner_organisation_id as partnerId"])
    .where("organisation.id", "=", organisationId)
    .where("state", "=", "ORG_STATE_ACTIVE")
    .executeTakeFirst();
  if (!organisation) return;

  const path = readinessPath("customer", organisationId);
  await notify(context, {
    event: "readiness.worse",
    organisationId,
    to: [
      { role: "customer", organisationId, path },
      { role: "board-member", organisationId, path },
      {
        role: "partner-admin",
        organisationId: organisation.partnerId ?? organisationId,
        path: readinessPath("partner", organisationId),
      },
    ],
    subject: `${organisation.name}: ${describeWorsening(news)}`,
    body: news.map((change) => `${describeChange(change)}. ${change.reason}`).join("\n\n"),
    linkLabel: "See what to do",
  });
}
