import { type CallerContext, type Routes, sendDownload, transact } from "#actions/common";
import { readProject } from "#actions/projects";
import { Refusal, formatDateTime } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";
import { projectInput } from "#domain/projects";
import { answerText } from "#domain/question-sets";
import { QUESTION_STATUSES } from "#domain/self-assessment";
import { REVIEWERS } from "#domain/tenancy";
import { loadAssessment } from "./assessment.ts";
import { renderHandOverWorkbook } from "./hand-over-workbook.ts";
import { loadRoundRecord } from "./round-record.ts";

/** The latest submission, in the scheme's order, for filing on the scheme's own platform. */
async function handOverWorkbook(context: CallerContext, projectId: number): Promise<Buffer> {
  const assessment = await loadAssessment(context, await readProject(context, projectId));
  const record = await loadRoundRecord(context, assessment, assessment.round);
  if (!record) throw new Refusal("Nothing has been submitted yet.");
  return renderHandOverWorkbook({
    summary: [
      ["Organisation", assessment.project.organisationName],
      ["Project", assessment.project.name],
      ["Question set", assessment.questionSet.name],
      ["Round", String(assessment.round)],
      ["Submitted", formatDateTime(record.submission.submitted_at)],
      ["Declaration signed by", record.signedBy],
      ["Result", record.submission.verdict_summary ?? "Not yet decided"],
    ],
    rows: record.categories.flatMap(({ name, replies }) =>
      replies.map((reply) => ({
        number: reply.question.number,
        category: name,
        question: reply.question.question,
        answer: answerText(reply),
        evidence: reply.files.map((file) => file.name).join("\n"),
        mark: QUESTION_STATUSES[reply.status].label,
        notes: reply.auditor_notes,
      })),
    ),
  });
}

export const handOverRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get("/api/projects/:projectId/hand-over.xlsx", async (request, reply) => {
    const caller = await callerOf(request, REVIEWERS);
    const { projectId } = await projectInput.validate(request.params);
    const workbook = await transact(runtime, { cause: "handOver", caller }, (context) =>
      handOverWorkbook(context, projectId),
    );
    const file = { name: `Hand-over ${projectId}.xlsx`, content_type: XLSX_TYPE };
    return sendDownload(reply, file, workbook);
  });
};
