import { ACTOR_NAME, defineAction } from "#actions/common";
import { notifyProject, recordActivity } from "#actions/projects";
import { isWithinReach } from "#actions/tenancy";
import { Refusal, listOf } from "#domain/common";
import { TARGETS_PAGE, withdrawConsentInput } from "#domain/scan-targets";
import { closeConsentLink } from "./consent-requests.ts";
import { lockTargetedProject } from "./load.ts";
import { targetsOf, updateTargets } from "./records.ts";
import { stopScansOf } from "./stop-scans.ts";

export const withdrawScanConsent = defineAction(withdrawConsentInput, async (context, input) => {
  const { tx, caller, now } = context;
  const consent = await tx
    .selectFrom("scan_consent")
    .selectAll()
    .where("id", "=", input.consentId)
    .executeTakeFirst();
  if (!consent || !isWithinReach(caller, consent.organisation_id)) {
    throw new Refusal("Consent not found.", "not-found");
  }
  const project = await lockTargetedProject(context, consent.project_id);
  const withdrawn = await tx
    .updateTable("scan_consent")
    .set({ withdrawn_at: now, withdrawn_by_name: ACTOR_NAME })
    .where("id", "=", consent.id)
    .where("withdrawn_at", "is", null)
    .returning("withdrawn_by_name as by")
    .executeTakeFirst();
  if (!withdrawn) throw new Refusal("This consent has already been withdrawn.");

  const targets = await targetsOf(context, project);
  const covered = targets.filter(({ consent_id }) => consent_id === consent.id);
  if (covered.length > 0) await updateTargets(context, covered, { consent_id: null });
  // Or a link that was sent for other targets could give this consent again.
  await closeConsentLink(context, project);
  const names = listOf(consent.targets);
  const summary = `Consent to scan ${names} withdrawn`;
  await recordActivity(context, project, { type: "consent-withdrawn", summary });
  await stopScansOf(context, project, covered);
  await notifyProject(context, project, {
    event: "scan-target.consent-withdrawn",
    to: ["team", "partner"],
    subject: `Consent withdrawn for ${project.name}`,
    body: `${withdrawn.by} withdrew the consent of ${project.organisationName} to scans of ${names}.`,
    page: TARGETS_PAGE,
    linkLabel: "See the targets",
  });
  return { projectId: project.id };
});
