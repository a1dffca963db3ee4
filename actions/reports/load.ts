import type { CallerContext, Row } from "#actions/common";
import { maySee } from "#actions/files";
import { projectNotFound, readProject } from "#actions/projects";
import { Refusal } from "#domain/common";
import { mayChangeReport } from "#domain/reports";

export interface Report extends Row<"uploaded_report"> {
  fileIds: string[];
}

/** Refuses a project that is not the organisation's, or is not the auditor's own. */
export async function requirePlace(
  context: CallerContext,
  organisationId: string,
  projectId: number | null,
): Promise<void> {
  const { role, userId } = context.caller;
  const project = projectId === null ? undefined : await readProject(context, projectId);
  if (project && project.organisation_id !== organisationId) throw projectNotFound();
  if (role === "auditor" && project?.audited_by !== userId) {
    throw new Refusal("An auditor's report needs a project that is assigned to them.", "forbidden");
  }
}

/** Locks a report that the caller may change. A missing one and another tenant's look alike. */
export async function lockReport(context: CallerContext, id: string): Promise<Report> {
  const { tx, caller } = context;
  const report = await tx
    .selectFrom("uploaded_report")
    .selectAll()
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (!report || !(await maySee(context, report))) {
    throw new Refusal("Report not found.", "not-found");
  }
  if (!mayChangeReport(caller.role, report.added_by_group)) {
    throw new Refusal(
      `Ask ${report.added_by_name}, who added this report, to change it.`,
      "forbidden",
    );
  }
  await requirePlace(context, report.organisation_id, report.project_id);
  const files = await tx.selectFrom("file").select("id").where("report_id", "=", id).execute();
  return { ...report, fileIds: files.map((file) => file.id) };
}

export async function touchReport({ tx, now }: CallerContext, { id }: Report): Promise<void> {
  await tx.updateTable("uploaded_report").set({ updated_at: now }).where("id", "=", id).execute();
}
