import {
  ACTOR_NAME,
  type Caller,
  type Context,
  defineAction,
  enqueue,
  refuseImpersonator,
} from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { Refusal, dayOf } from "#domain/common";
import { MOST_EXPORTS_A_DAY, organisationDataInput } from "#domain/organisation-data";
import { exportRoleOf } from "./archive.ts";
import { packExport } from "./job.ts";

export function mayExport(caller: Caller, organisationId: string): boolean {
  return caller.role === "platform-admin" || caller.organisationId === organisationId;
}

async function requireAllowance({ tx, today }: Context, organisationId: string): Promise<void> {
  const latest = await tx
    .selectFrom("organisation_export")
    .select(["state", "created_at"])
    .where("organisation_id", "=", organisationId)
    .where("state", "<>", "failed")
    .orderBy("created_at", "desc")
    .limit(MOST_EXPORTS_A_DAY)
    .execute();
  if (latest.some(({ state }) => state === "queued" || state === "packing")) {
    throw new Refusal("An export is already being made. Wait for it to finish.");
  }
  if (latest.filter((each) => dayOf(each.created_at) === today).length === MOST_EXPORTS_A_DAY) {
    throw new Refusal(
      `An organisation can have ${MOST_EXPORTS_A_DAY} exports a day. Try again tomorrow.`,
    );
  }
}

export const requestOrganisationExport = defineAction(
  organisationDataInput,
  async (context, { organisationId }) => {
    const { tx, caller, now } = context;
    refuseImpersonator(caller, "export an organisation's data");
    const organisation = await lockOrganisation(context, organisationId);
    if (!mayExport(caller, organisationId)) {
      throw new Refusal("Only a client itself, or the firm, can export its data.", "forbidden");
    }
    exportRoleOf(organisation);
    await requireAllowance(context, organisationId);

    const { id: exportId } = await tx
      .insertInto("organisation_export")
      .values({
        organisation_id: organisationId,
        requested_by_id: caller.userId,
        requested_by_role: caller.role,
        requested_by_name: ACTOR_NAME,
        created_at: now,
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    await enqueue(context, packExport, { exportId });
    return { exportId };
  },
);
