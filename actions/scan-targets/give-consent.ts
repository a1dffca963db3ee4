import { type Context, defineAction, refuseImpersonator } from "#actions/common";
import { type Project, notifyProject, recordActivity } from "#actions/projects";
import { loadUser } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { TARGETS_PAGE, giveConsentInput } from "#domain/scan-targets";
import { closeSpentLink } from "./consent-requests.ts";
import { chosenTargets, lockTargetedProject } from "./load.ts";
import { type Giver, recordConsent } from "./record-consent.ts";
import { namesOf } from "./records.ts";

/** Consents for the targets that the giver saw, and for no others. */
export async function consentTo(
  context: Context,
  project: Project,
  targetIds: string[],
  giver: Giver & { id: string },
): Promise<void> {
  const chosen = await chosenTargets(context, project, targetIds);
  const targets = chosen.filter(({ consent_id }) => !consent_id);
  if (targets.length === 0) throw new Refusal("These targets already have consent.");
  await recordConsent(context, project, targets, giver);
  await closeSpentLink(context, project);
  await recordActivity(context, project, {
    type: "consent-given",
    summary: `Consent given to scan ${namesOf(targets)}`,
    actorName: giver.name,
  });
  await notifyProject(context, project, {
    event: "scan-target.consent-given",
    to: ["team", "partner"],
    subject: `Consent given for ${project.name}`,
    body: `${giver.name} of ${project.organisationName} consented to scans of ${namesOf(targets)}.`,
    page: TARGETS_PAGE,
    linkLabel: "See the targets",
    actorId: giver.id,
  });
}

export const giveScanConsent = defineAction(giveConsentInput, async (context, input) => {
  const { caller } = context;
  refuseImpersonator(caller, "consent to a scan");
  const project = await lockTargetedProject(context, input.projectId);
  if (project.organisation_id !== caller.organisationId) {
    const owner = project.organisationName;
    throw new Refusal(`Only ${owner} can consent to this. Ask them by a mailed link.`, "forbidden");
  }
  const { id, full_name: name, email } = await loadUser(context, caller.userId);
  await consentTo(context, project, input.targetIds, { id, name, email, byLink: false });
  return { projectId: project.id };
});
