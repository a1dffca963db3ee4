import { defineAction } from "#actions/common";
import { deleteFile } from "#actions/files";
import { Refusal } from "#domain/common";
import { reportFileInput, reportInput, updateReportInput } from "#domain/reports";
import { lockReport, requirePlace, touchReport } from "./load.ts";

export const updateReport = defineAction(updateReportInput, async (context, input) => {
  const { tx, now } = context;
  const { id, organisation_id } = await lockReport(context, input.reportId);
  const project_id = input.projectId ?? null;
  await requirePlace(context, organisation_id, project_id);
  await tx
    .updateTable("uploaded_report")
    .set({ report_title: input.title, project_id, updated_at: now })
    .where("id", "=", id)
    .execute();
  // A file's own project decides which auditors may fetch it.
  await tx.updateTable("file").set({ project_id }).where("report_id", "=", id).execute();
  return { reportId: id };
});

export const removeReport = defineAction(reportInput, async (context, input) => {
  const { id, fileIds } = await lockReport(context, input.reportId);
  for (const fileId of fileIds) await deleteFile(context, fileId);
  await context.tx.deleteFrom("uploaded_report").where("id", "=", id).execute();
  return { reportId: id };
});

export const removeReportFile = defineAction(reportFileInput, async (context, input) => {
  const report = await lockReport(context, input.reportId);
  if (!report.fileIds.includes(input.fileId)) throw new Refusal("File not found.", "not-found");
  if (report.fileIds.length === 1) {
    throw new Refusal("A report needs a file. Add another first, or remove the whole report.");
  }
  await deleteFile(context, input.fileId);
  await touchReport(context, report);
  return { reportId: report.id };
});
