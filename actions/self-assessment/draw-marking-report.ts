import { pdfBrandOf } from "#actions/branding";
import type { Job } from "#actions/common";
import { storeFile } from "#actions/files";
import { lockTrustedProject } from "#actions/projects";
import { type DisplayStatus, formatDate } from "#domain/common";
import { answerText } from "#domain/question-sets";
import { QUESTION_STATUSES, VERDICTS } from "#domain/self-assessment";
import { loadAssessment } from "./assessment.ts";
import { renderMarkingReportPdf } from "./marking-report-pdf.ts";
import { loadRoundRecord } from "./round-record.ts";

function toneOf({ colour }: DisplayStatus): "good" | "attention" | "bad" {
  if (colour === "red") return "bad";
  return colour === "orange" ? "attention" : "good";
}

export const drawMarkingReport: Job<{ projectId: number; round: number }> = {
  name: "draw-marking-report",
  async run(context, { projectId, round }) {
    const project = await lockTrustedProject(context, projectId);
    const assessment = await loadAssessment(context, project);
    const record = await loadRoundRecord(context, assessment, round);
    if (!record) return;
    const { id, verdict, decided_at, report_file_id, ...submission } = record.submission;
    // With no verdict, the result has since been taken back, and its marks are private again.
    if (!verdict || !decided_at || report_file_id) return;

    const brand = await pdfBrandOf(context, project.organisation_id);
    const bytes = await renderMarkingReportPdf(
      {
        firmName: context.firmName,
        organisationName: project.organisationName,
        questionSetName: assessment.questionSet.name,
        round,
        submittedOn: formatDate(submission.submitted_at),
        markedOn: formatDate(decided_at),
        assessorName: submission.assessor_name ?? "",
        signedBy: record.signedBy,
        resultLabel: VERDICTS[verdict].label,
        resultTone: toneOf(VERDICTS[verdict]),
        resultSummary: submission.verdict_summary ?? "",
        categories: record.categories.map(({ name, replies }) => ({
          name,
          questions: replies.map((reply) => ({
            number: reply.question.number,
            question: reply.question.question,
            answer: answerText(reply),
            evidence: reply.files.map((file) => file.name),
            markLabel: QUESTION_STATUSES[reply.status].label,
            markTone: toneOf(QUESTION_STATUSES[reply.status]),
            notes: reply.auditor_notes.trim() || null,
          })),
        })),
      },
      brand,
    );
    const fileId = await storeFile(context, project, {
      kind: "marking-report",
      name: `Marking report ${projectId}, round ${round}.pdf`,
      contentType: "application/pdf",
      bytes,
    });
    await context.tx
      .updateTable("ce_submission")
      .set({ report_file_id: fileId })
      .where("id", "=", id)
      .execute();
  },
};
