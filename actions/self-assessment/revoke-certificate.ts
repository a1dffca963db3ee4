import { revokeStandingCertificate } from "#actions/certificates";
import { defineAction } from "#actions/common";
import { notifyProject, recordActivity } from "#actions/projects";
import { correctionInput } from "#domain/projects";
import { beginMove, enterStage } from "./assessment.ts";

export const revokeCertificate = defineAction(correctionInput, async (context, input) => {
  const { projectId, reason } = input;
  const { project } = await beginMove(context, projectId, "revoke");
  await revokeStandingCertificate(context, project);
  await enterStage(context, project, "revoked");

  const summary = "Certificate revoked";
  await recordActivity(context, project, { type: "revoked", summary, reason });
  await notifyProject(context, project, {
    event: "certificate.revoked",
    to: ["team", "board", "partner", "auditor"],
    subject: `The certificate of ${project.organisationName} has been revoked`,
    body: `Its public page now says so. Reason: ${reason}`,
  });
  return { projectId };
});
