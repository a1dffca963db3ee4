import type { InferType } from "yup";
import { ACTOR_NAME, type CallerContext, type Row } from "#actions/common";
import { checkedUpload, storeFileFor } from "#actions/files";
import { type Audience, notify } from "#actions/notifications";
import { type Organisation, lockOwner } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { DOCUMENT_EXTENSIONS } from "#domain/files";
import {
  MAX_FILES_PER_REPORT,
  TOO_MANY_REPORT_FILES,
  type newReportInput,
  reportsPath,
} from "#domain/reports";
import { type Role, groupOf } from "#domain/tenancy";
import { lockReport, requirePlace, touchReport } from "./load.ts";

interface Upload {
  name: string;
  bytes: Buffer;
}

async function store(
  context: CallerContext,
  { id, organisation_id, project_id }: Row<"uploaded_report">,
  upload: Upload,
): Promise<string> {
  const file = await checkedUpload(upload, DOCUMENT_EXTENSIONS);
  const owner = { report_id: id, organisation_id, project_id };
  return storeFileFor(context, owner, { kind: "report", ...file });
}

function announce(
  context: CallerContext,
  owner: Organisation,
  report: Row<"uploaded_report">,
): Promise<void> {
  const people = (role: Role, organisationId: string): Audience => ({
    role,
    organisationId,
    path: reportsPath(groupOf(role), owner.id),
  });
  return notify(context, {
    event: "report.added",
    organisationId: owner.id,
    to: [
      people("customer", owner.id),
      people("board-member", owner.id),
      people("partner-admin", owner.partnerId ?? owner.id),
    ],
    subject: `${owner.name} has a new report: ${report.report_title}`,
    body: `${report.added_by_name} added it.`,
    linkLabel: "Open the reports",
  });
}

/** A report begins with its first file, so that nobody is told of an empty one. */
export async function addReport(
  context: CallerContext,
  details: InferType<typeof newReportInput>,
  upload: Upload,
): Promise<string> {
  const { tx, caller, now } = context;
  const projectId = details.projectId ?? null;
  await requirePlace(context, details.organisationId.toLowerCase(), projectId);
  const owner = await lockOwner(context, details.organisationId, "report");

  const report = await tx
    .insertInto("uploaded_report")
    .values({
      organisation_id: owner.id,
      project_id: projectId,
      report_title: details.title,
      added_by_name: ACTOR_NAME,
      added_by_group: groupOf(caller.role),
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await store(context, report, upload);
  await announce(context, owner, report);
  return report.id;
}

export async function addReportFile(
  context: CallerContext,
  reportId: string,
  upload: Upload,
): Promise<string> {
  const report = await lockReport(context, reportId);
  if (report.fileIds.length >= MAX_FILES_PER_REPORT) throw new Refusal(TOO_MANY_REPORT_FILES);
  await touchReport(context, report);
  return store(context, report, upload);
}
