import { addEntry } from "#actions/audit";
import {
  BYTE_ORDER_MARK,
  CSV_TYPE,
  type CallerContext,
  type Routes,
  csvRow,
  sendDownload,
  transact,
} from "#actions/common";
import { loadPenTest } from "#actions/pen-test";
import { readProject } from "#actions/projects";
import { type PenFindingFilter, penFindingFilterInput } from "#domain/pen-remediation";
import { projectInput } from "#domain/projects";
import { RESULT_READERS } from "#domain/tenancy";
import { COLUMNS, matchingLines } from "./export-lines.ts";

async function exportFindings(
  context: CallerContext,
  projectId: number,
  filter: PenFindingFilter,
): Promise<{ name: string; text: string }> {
  const test = await loadPenTest(context, await readProject(context, projectId));
  const lines = await matchingLines(context, test, filter);
  await addEntry(context.tx, {
    organisationId: test.project.organisation_id,
    operation: "export",
    entity: "project",
    entityId: String(projectId),
    values: { format: "csv", findings: lines.length },
  });
  const rows = [
    COLUMNS.map(([heading]) => heading),
    ...lines.map((line) => COLUMNS.map(([, value]) => value(line))),
  ];
  return {
    name: `Findings ${context.today}.csv`,
    text: BYTE_ORDER_MARK + rows.map(csvRow).join(""),
  };
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get("/api/projects/:projectId/pen-findings.csv", async (request, reply) => {
    const caller = await callerOf(request, RESULT_READERS);
    const { projectId } = await projectInput.validate(request.params);
    const filter = await penFindingFilterInput.validate(request.query, { stripUnknown: true });
    const { name, text } = await transact(runtime, { cause: "exportFindings", caller }, (context) =>
      exportFindings(context, projectId, filter),
    );
    const file = { name, content_type: CSV_TYPE };
    return sendDownload(reply, file, Buffer.from(text));
  });
};
