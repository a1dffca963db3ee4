import { sql } from "kysely";
import { type Database, type Routes, renderSpreadsheet, sendDownload } from "#actions/common";
import {
  AUDIT_OPERATIONS,
  type AuditFilter,
  type AuditOperation,
  EXPORT_LIMIT,
  TOO_MANY_TO_EXPORT,
  auditFilterInput,
  inWords,
  periodOf,
} from "#domain/audit";
import { Refusal } from "#domain/common";
import { XLSX_TYPE } from "#domain/files";

/** Each column's heading and width. */
const COLUMNS = {
  time: ["Time (UTC)", 26],
  organisation: ["Organisation", 26],
  person: ["Person", 34],
  role: ["Role", 18],
  impersonator: ["Impersonated by", 34],
  operation: ["Operation", 12],
  entity: ["What", 24],
  entity_id: ["Record", 38],
  cause: ["Action or job", 24],
  before: ["Before", 50],
  after: ["After", 50],
  id: ["Entry", 38],
} as const;

type Column = keyof typeof COLUMNS;
type Line = Record<Column, string | null> & { operation: AuditOperation; entity: string };

async function readLines(database: Database, filter: AuditFilter): Promise<Line[]> {
  const { organisation, person, what, record, operation } = filter;
  const { start, end } = periodOf(filter);
  const conditions = [
    sql`true`,
    organisation && sql`entry.organisation_id = ${organisation}`,
    person && sql`(actor_id = ${person} or impersonator_id = ${person})`,
    what && sql`entity = ${what}`,
    record && sql`entity_id = ${record}`,
    operation && sql`operation = ${operation}`,
    start && sql`entry.created_at >= ${start}`,
    end && sql`entry.created_at < ${end}`,
  ].filter(Boolean);
  const { rows } = await sql<Line>`
    select
      to_char(entry.created_at at time zone 'UTC', 'YYYY-MM-DD HH24:MI:SS.MS') as time,
      organisation.name as organisation, actor_role as role, operation, entity, entity_id, cause,
      actor.full_name || ' <' || actor.email || '>' as person,
      impersonator.full_name || ' <' || impersonator.email || '>' as impersonator,
      old_values::text as before, new_values::text as after, entry.id
    from audit_entry entry
    left join organisation on organisation.id = entry.organisation_id
    left join "user" actor on actor.id = actor_id
    left join "user" impersonator on impersonator.id = impersonator_id
    where ${sql.join(conditions, sql` and `)}
    order by position desc limit ${EXPORT_LIMIT + 1}`.execute(database);
  return rows;
}

function cellsOf(line: Line): string[] {
  const operation = AUDIT_OPERATIONS[line.operation].label;
  const shown = { ...line, operation, entity: inWords(line.entity) };
  return (Object.keys(COLUMNS) as Column[]).map((column) => shown[column] ?? "");
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get("/api/audit-trail.xlsx", async (request, reply) => {
    await callerOf(request, ["platform-admin"]);
    const filter = await auditFilterInput.validate(request.query);
    const lines = await readLines(runtime.database, filter);
    if (lines.length > EXPORT_LIMIT) throw new Refusal(TOO_MANY_TO_EXPORT, "invalid-input");
    const columns = Object.values(COLUMNS).map(([heading, width]) => ({ heading, width }));
    const sheet = { name: "Audit trail", columns, rows: lines.map(cellsOf) };
    const file = { name: "Audit trail.xlsx", content_type: XLSX_TYPE };
    return sendDownload(reply, file, await renderSpreadsheet([sheet]));
  });
};
