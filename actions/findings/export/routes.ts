import type { Readable } from "node:stream";
import { addEntry } from "#actions/audit";
import { pdfBrandOf } from "#actions/branding";
import {
  CSV_TYPE,
  type CallerContext,
  type Database,
  type PdfBrand,
  type Routes,
  sendDownload,
  transact,
} from "#actions/common";
import { Refusal } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";
import {
  type ExportFormat,
  type FindingFilter,
  MOST_IN_WORKBOOK,
  TOO_MANY_FOR_WORKBOOK,
  findingFilterInput,
} from "#domain/findings";
import { projectInput } from "#domain/projects";
import { RESULT_READERS } from "#domain/tenancy";
import { readScanningProject } from "../scanning-project.ts";
import { type Matching, matching } from "./conditions.ts";
import { streamCsv } from "./csv.ts";
import { type Run, batchesOf, countRuns, findingsIn } from "./lines.ts";
import { renderReportPdf } from "./pdf.ts";
import { readReport } from "./report.ts";
import { type Subject, subjectOf } from "./subject.ts";
import { renderWorkbook } from "./workbook.ts";

/** An export that has been allowed and recorded. */
interface Export {
  where: Matching;
  runs: Run[];
  subject: Subject;
  brand: PdfBrand;
}

interface Format {
  contentType: string;
  render: (database: Database, planned: Export) => Readable | Promise<Buffer>;
}

const FORMATS: Record<ExportFormat, Format> = {
  csv: {
    contentType: CSV_TYPE,
    render: (database, { where, runs }) => streamCsv(batchesOf(database, where, runs)),
  },
  xlsx: {
    contentType: XLSX_TYPE,
    render: (database, { where, runs, subject }) =>
      renderWorkbook(subject, batchesOf(database, where, runs)),
  },
  pdf: {
    contentType: "application/pdf",
    render: async (database, { where, brand, ...counted }) =>
      renderReportPdf(await readReport(database, where, counted), brand),
  },
};

async function beginExport(
  context: CallerContext,
  { projectId, format, filter }: { projectId: number; format: ExportFormat; filter: FindingFilter },
): Promise<Export> {
  const project = await readScanningProject(context, projectId);
  const where = matching(project.id, filter, context.today);
  const runs = await countRuns(context.tx, where);
  const findings = findingsIn(runs);
  if (format === "xlsx" && findings > MOST_IN_WORKBOOK) {
    throw new Refusal(TOO_MANY_FOR_WORKBOOK, "invalid-input");
  }
  const subject = await subjectOf(context, project, filter);
  await addEntry(context.tx, {
    organisationId: project.organisation_id,
    operation: "export",
    entity: "project",
    entityId: String(project.id),
    values: { format, findings, filters: subject.filters.join("; ") },
  });
  return { where, runs, subject, brand: await pdfBrandOf(context, project.organisation_id) };
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  for (const format of Object.keys(FORMATS) as ExportFormat[]) {
    app.get(`/api/projects/:projectId/findings.${format}`, async (request, reply) => {
      const caller = await callerOf(request, RESULT_READERS);
      const { projectId } = await projectInput.validate(request.params);
      const filter = await findingFilterInput.validate(request.query, { stripUnknown: true });
      const planned = await transact(runtime, { cause: "exportFindings", caller }, (context) =>
        beginExport(context, { projectId, format, filter }),
      );
      const { contentType, render } = FORMATS[format];
      const file = {
        name: `Findings ${planned.subject.today}.${format}`,
        content_type: contentType,
      };
      return sendDownload(reply, file, await render(runtime.database, planned));
    });
  }
};
