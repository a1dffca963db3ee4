import { type Context, defineAction } from "#actions/common";
import { openProject } from "#actions/projects";
import { lockOwner } from "#actions/tenancy";
import { renewalName, whyNoRenewal } from "#domain/certificates";
import { refuseIf } from "#domain/common";
import { FINISHED_STAGES, SELF_ASSESSMENT } from "#domain/projects";
import { openRenewalInput } from "#domain/renewal";
import { startSelfAssessment } from "./start.ts";

function findUnderWay({ tx }: Context, ownerId: string): Promise<{ id: number } | undefined> {
  return tx
    .selectFrom("project")
    .select("id")
    .where("organisation_id", "=", ownerId)
    .where("project_type_id", "=", SELF_ASSESSMENT)
    .where("stage_id", "not in", FINISHED_STAGES)
    .orderBy("id", "desc")
    .executeTakeFirst();
}

/** The one project that a customer can start for itself, and only under a subscription with room. */
export const openRenewal = defineAction(openRenewalInput, async (context, { organisationId }) => {
  const owner = await lockOwner(context, organisationId, "project");
  const underWay = await findUnderWay(context, owner.id);
  if (underWay) return { projectId: underWay.id };
  const current = await context.tx
    .selectFrom("current_certificate")
    .select(["level", "issued_on", "expires_on"])
    .where("organisation_id", "=", owner.id)
    .$castTo<{ level: string; issued_on: string; expires_on: string }>()
    .execute();
  refuseIf(whyNoRenewal(current, context.today));

  const project = await openProject(context, {
    owner,
    type: SELF_ASSESSMENT,
    name: renewalName(context.today),
    createdById: context.caller.userId,
    starter: startSelfAssessment,
  });
  return { projectId: project.id };
});
