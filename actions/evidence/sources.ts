import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Day } from "#domain/common";
import { CANCELLED } from "#domain/findings";
import { type ProjectAddress, SECURITY_ASSESSMENT, SELF_ASSESSMENT } from "#domain/projects";

/** A project that can hold evidence. */
export interface Source {
  project: ProjectAddress;
  isClosed: boolean;
  /** These two spare a project with nothing in it the larger queries. */
  hasFindings: boolean;
  hasDevices: boolean;
}

function holdsAny(table: string): RawBuilder<boolean> {
  return sql`exists (select from ${sql.table(table)} where project_id = project.id)`;
}

export async function loadSources({ tx }: Context, organisationId: string): Promise<Source[]> {
  const rows = await tx
    .selectFrom("project")
    .select(["id", "project_type_id", "organisation_id"])
    .select(sql<boolean>`private.is_finished(stage_id)`.as("isClosed"))
    .select(holdsAny("finding_summary").as("hasFindings"))
    .select(holdsAny("internal_scan_device").as("hasDevices"))
    .where("organisation_id", "=", organisationId)
    .where("project_type_id", "not in", [SELF_ASSESSMENT, SECURITY_ASSESSMENT])
    .where("stage_id", "<>", CANCELLED)
    .orderBy("id")
    .execute();
  return rows.map(({ isClosed, hasFindings, hasDevices, ...project }) => ({
    project,
    isClosed,
    hasFindings,
    hasDevices,
  }));
}

export function idsOf(sources: readonly Source[]): number[] {
  return sources.map(({ project }) => project.id);
}

/** Pairs each row with its project. */
export function withSources<Row extends { project_id: number }>(
  rows: readonly Row[],
  sources: readonly Source[],
): (Row & Source)[] {
  const byId = new Map(sources.map((source) => [source.project.id, source]));
  return rows.flatMap((row) => {
    const source = byId.get(row.project_id);
    return source ? { ...row, ...source } : [];
  });
}

export function londonDay(instant: RawBuilder<unknown>): RawBuilder<Day> {
  return sql`(${instant} at time zone 'Europe/London')::date`;
}

export function startOfDay(day: Day): RawBuilder<Date> {
  return sql`(${day}::timestamp at time zone 'Europe/London')`;
}
