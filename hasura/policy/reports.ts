import { REPORT_UPLOADERS } from "#domain/reports";
import { RESULT_READERS } from "#domain/tenancy";
import { type ActionPolicy, type AreaPolicy, many, maybeOne, withinTenant } from "./kit/index.ts";

function action(name: string, description: string, ...more: string[]): ActionPolicy {
  const common = { returns: "ReportChange!", roles: REPORT_UPLOADERS };
  return { name, description, arguments: ["reportId: uuid!", ...more], ...common };
}

export const reports: AreaPolicy = {
  tables: [
    // Everyone reads it through the view below.
    { name: "uploaded_report", select: [] },
    {
      name: "reports",
      aggregations: true,
      json: { file_list: "reports#ReportFiles" },
      relationships: {
        organisation: maybeOne("organisation", { organisation_id: "id" }),
        project: maybeOne("project", { project_id: "id" }),
        uploads: many("file", { id: "report_id" }),
      },
      select: [
        withinTenant(RESULT_READERS).columns(
          "id organisation_id project_id kind report_title project_name file_list",
          "added_by_name added_by_group updated_at",
        ),
      ],
    },
  ],
  types: [{ name: "ReportChange", fields: ["reportId: uuid!"] }],
  actions: [
    action(
      "updateReport",
      "Sets an uploaded report's title and project. With no project, it has none.",
      "title: String!",
      "projectId: Int",
    ),
    action("removeReport", "Deletes an uploaded report and its files."),
    action("removeReportFile", "Deletes one of an uploaded report's files.", "fileId: uuid!"),
  ],
};
