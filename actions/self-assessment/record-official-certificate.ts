import { recordOfficial } from "#actions/certificates";
import { defineAction } from "#actions/common";
import { notifyProject, recordActivity } from "#actions/projects";
import { officialCertificateInput, officialDatesProblem } from "#domain/certificates";
import { dayOf, formatDate, refuseIf } from "#domain/common";
import { beginMove } from "./assessment.ts";

/** Recording it again corrects a mistyped number or date. */
export const recordOfficialCertificate = defineAction(
  officialCertificateInput,
  async (context, { projectId, ...official }) => {
    const { project, questionSet } = await beginMove(context, projectId, "recordOfficial");
    refuseIf(
      officialDatesProblem(official, {
        today: context.today,
        projectStartedOn: dayOf(project.created_at),
        certificateMonths: questionSet.rules.certificateMonths,
      }),
    );
    await recordOfficial(context, project, official);

    const summary = `Official certificate ${official.officialNumber} recorded`;
    await recordActivity(context, project, { type: "official-recorded", summary });
    await notifyProject(context, project, {
      event: "certificate.official",
      to: ["team", "board", "partner"],
      subject: `${project.organisationName} now holds Cyber Essentials`,
      body: `${summary}. It expires on ${formatDate(official.expiresOn)}.`,
      linkLabel: "See the certificate",
    });
    return { projectId };
  },
);
