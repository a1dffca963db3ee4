import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  type TextSheet,
  csvFile,
  renderLargeSpreadsheet,
  sendDownload,
  transact,
} from "#actions/common";
import { Refusal, formatCount, formatDate } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";
import { SEVERITY_LABELS } from "#domain/findings";
import { groupOf } from "#domain/tenancy";
import {
  MOST_EXPORTED,
  TO_DO_EXPORT_PATH,
  TO_DO_KINDS,
  TO_DO_READERS,
  type ToDoFilter,
  type ToDoFormat,
  type ToDoItem,
  dueInWords,
  toDoExportInput,
  toDoExportName,
  workPath,
} from "#domain/to-do";
import { readHolder } from "./items.ts";
import { selectMatching } from "./matching.ts";

type Cell = (item: ToDoItem, context: CallerContext) => string | number;

function linkTo(item: ToDoItem, { publicUrl, caller }: CallerContext): string {
  return publicUrl + workPath(item, { group: groupOf(caller.role), userId: caller.userId });
}

const COLUMNS: [heading: string, width: number, cell: Cell][] = [
  ["Item", 60, (item) => item.title],
  ["Kind", 18, (item) => TO_DO_KINDS[item.kind].singular],
  ["From", 32, (item) => item.subject],
  ["Severity", 14, ({ severity }) => (severity ? SEVERITY_LABELS[severity] : "")],
  ["Known exploited", 16, (item) => (item.known_exploited ? "Yes" : "")],
  ["Findings", 10, (item) => item.findings ?? ""],
  ["Owner", 24, (item) => item.owner_name ?? "Unassigned"],
  ["Due on", 13, (item) => (item.due_on ? formatDate(item.due_on) : "")],
  ["Time left", 18, (item, { today }) => dueInWords(item.due_on, today)],
  ["Link", 60, linkTo],
];

const CONTENT_TYPES = { csv: CSV_TYPE, xlsx: XLSX_TYPE };

async function loadSheet(
  context: CallerContext,
  organisationId: string,
  filter: ToDoFilter,
): Promise<TextSheet> {
  const { id } = await readHolder(context, organisationId);
  const items = await selectMatching(context, id, filter)
    .limit(MOST_EXPORTED + 1)
    .execute();
  if (items.length > MOST_EXPORTED) {
    const most = formatCount(MOST_EXPORTED);
    throw new Refusal(
      `An export holds at most ${most} items. Narrow the filters.`,
      "invalid-input",
    );
  }
  await addEntry(context.tx, {
    organisationId: id,
    operation: "export",
    entity: "organisation",
    entityId: id,
    values: { to_do_items: items.length },
  });
  return {
    name: "To do",
    columns: COLUMNS.map(([heading, width]) => ({ heading, width })),
    rows: items.map((item) => COLUMNS.map(([, , cell]) => cell(item, context))),
  };
}

async function render(sheet: TextSheet, format: ToDoFormat): Promise<Buffer> {
  if (format === "xlsx") return renderLargeSpreadsheet([sheet]);
  const headings = sheet.columns.map(({ heading }) => heading);
  return csvFile([headings, ...sheet.rows]);
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(TO_DO_EXPORT_PATH, async (request, reply) => {
    const caller = await callerOf(request, TO_DO_READERS);
    const { organisationId, format, ...filter } = await toDoExportInput.validate(request.query);
    const sheet = await transact(runtime, { cause: "exportToDo", caller }, (context) =>
      loadSheet(context, organisationId, filter),
    );
    const file = { name: toDoExportName(format), content_type: CONTENT_TYPES[format] };
    return sendDownload(reply, file, await render(sheet, format));
  });
};
