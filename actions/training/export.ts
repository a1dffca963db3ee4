import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  csvFile,
  renderSpreadsheet,
  sendDownload,
  transact,
} from "#actions/common";
import { lockOrganisation } from "#actions/tenancy";
import { asPattern, formatDate } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";
import {
  type ExportFormat,
  RECORD_STATUSES,
  type RecordFilter,
  TRAINING_EXPORT_PATH,
  TRAINING_READERS,
  type TrainingRecord,
  listsOnlyCurrent,
  trainingExportInput,
  trainingExportName,
} from "#domain/training";

type Exported = TrainingRecord<Date>;

const yesOrNo = (isSo: boolean): string => (isSo ? "Yes" : "No");

const COLUMNS: [heading: string, width: number, value: (record: Exported) => string | number][] = [
  ["Name", 28, (record) => record.full_name],
  ["Email", 36, (record) => record.email],
  ["Course", 36, (record) => record.title],
  ["Status", 14, (record) => RECORD_STATUSES[record.status].label],
  ["Enrolled on", 13, (record) => formatDate(record.enrolled_at)],
  ["Due on", 13, (record) => formatDate(record.due_on)],
  ["Lessons read", 14, (record) => record.lessons_done],
  ["Lessons", 10, (record) => record.lesson_count],
  ["Quiz attempts", 15, (record) => record.attempts],
  ["Passed on", 13, (record) => (record.passed_at ? formatDate(record.passed_at) : "")],
  ["Score (%)", 11, (record) => record.score ?? ""],
  ["Repeats yearly", 16, (record) => yesOrNo(record.repeats_yearly)],
  ["Current", 10, (record) => yesOrNo(record.is_current)],
];

const CONTENT_TYPES = { csv: CSV_TYPE, xlsx: XLSX_TYPE };

function loadRecords({ tx }: CallerContext, filter: RecordFilter): Promise<Exported[]> {
  let query = tx
    .selectFrom("training_record")
    .selectAll()
    .where("organisation_id", "=", filter.organisationId);
  if (listsOnlyCurrent(filter)) query = query.where("is_current", "=", true);
  if (filter.course) query = query.where("course_id", "=", filter.course);
  if (filter.person) query = query.where("user_id", "=", filter.person);
  if (filter.status) query = query.where("status", "=", filter.status);
  if (filter.search) {
    const pattern = asPattern(filter.search);
    query = query.where((is) => is("full_name", "ilike", pattern).or("email", "ilike", pattern));
  }
  return query
    .orderBy("status_rank")
    .orderBy("due_on")
    .orderBy("full_name")
    .orderBy("title")
    .$castTo<Exported>()
    .execute();
}

async function render(records: Exported[], format: ExportFormat): Promise<Buffer> {
  const columns = COLUMNS.map(([heading, width]) => ({ heading, width }));
  const rows = records.map((record) => COLUMNS.map(([, , value]) => value(record)));
  if (format === "xlsx") return renderSpreadsheet([{ name: "Training", columns, rows }]);
  const headings = columns.map(({ heading }) => heading);
  return csvFile([headings, ...rows]);
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(TRAINING_EXPORT_PATH, async (request, reply) => {
    const caller = await callerOf(request, TRAINING_READERS);
    const { format, ...filter } = await trainingExportInput.validate(request.query);
    const records = await transact(
      runtime,
      { cause: "exportTraining", caller },
      async (context) => {
        const { id } = await lockOrganisation(context, filter.organisationId);
        const found = await loadRecords(context, filter);
        await addEntry(context.tx, {
          organisationId: id,
          operation: "export",
          entity: "organisation",
          entityId: id,
          values: { training_records: found.length },
        });
        return found;
      },
    );
    const file = { name: trainingExportName(format), content_type: CONTENT_TYPES[format] };
    return sendDownload(reply, file, await render(records, format));
  });
};
