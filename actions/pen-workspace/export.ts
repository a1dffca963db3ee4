import { Readable } from "node:stream";
import { addEntry } from "#actions/audit";
import {
  BYTE_ORDER_MARK,
  CSV_TYPE,
  type CallerContext,
  type Database,
  type Routes,
  type Row,
  csvRow,
  sendDownload,
  transact,
} from "#actions/common";
import { loadPenTest } from "#actions/pen-test";
import { readProject } from "#actions/projects";
import { logAddress, logExportPath } from "#domain/pen-workspace";
import { REVIEWERS } from "#domain/tenancy";

/** A full log can run to hundreds of megabytes, so only this many entries are held at once. */
const BATCH = 250;

const COLUMNS: Record<string, (entry: Row<"pen_log_entry">) => string | null> = {
  "Start (UTC)": (entry) => entry.started_at.toISOString(),
  "End (UTC)": (entry) => entry.ended_at?.toISOString() ?? null,
  Operator: (entry) => entry.created_by_name,
  "Source address": (entry) => entry.source,
  Destination: (entry) => entry.destination,
  Tool: (entry) => entry.tool,
  "User context": (entry) => entry.user_context,
  Command: (entry) => entry.command,
  Output: (entry) => entry.output,
  Description: (entry) => entry.description,
  Tags: (entry) => entry.tags,
  "Last changed by": (entry) => (entry.version > 1 ? entry.updated_by_name : null),
};

async function beginExport(context: CallerContext, projectId: number): Promise<string[]> {
  const { project } = await loadPenTest(context, await readProject(context, projectId));
  const entries = await context.tx
    .selectFrom("pen_log_entry")
    .select("id")
    .where("project_id", "=", project.id)
    .orderBy("started_at")
    .orderBy("position")
    .execute();
  await addEntry(context.tx, {
    organisationId: project.organisation_id,
    operation: "export",
    entity: "project",
    entityId: String(project.id),
    values: { log_entries: entries.length },
  });
  return entries.map(({ id }) => id);
}

async function* csvOf(database: Database, ids: string[]): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + csvRow(Object.keys(COLUMNS));
  const cells = Object.values(COLUMNS);
  for (let start = 0; start < ids.length; start += BATCH) {
    const entries = await database
      .selectFrom("pen_log_entry")
      .selectAll()
      .where("id", "in", ids.slice(start, start + BATCH))
      .orderBy("started_at")
      .orderBy("position")
      .execute();
    yield entries.map((entry) => csvRow(cells.map((cell) => cell(entry)))).join("");
  }
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(logExportPath(":projectId"), async (request, reply) => {
    const caller = await callerOf(request, REVIEWERS);
    const { projectId } = await logAddress.validate(request.params);
    const ids = await transact(runtime, { cause: "exportActivityLog", caller }, (context) =>
      beginExport(context, projectId),
    );
    const file = { name: "Activity log.csv", content_type: CSV_TYPE };
    const body = Readable.from(csvOf(runtime.database, ids), { objectMode: false });
    return sendDownload(reply, file, body);
  });
};
