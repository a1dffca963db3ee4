import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import { type Day, plusDays } from "#domain/common";
import {
  FRESH_FOR_DAYS,
  type LikeFindings,
  OWN_SCANNER,
  type ScanCover,
  type ScanKind,
} from "#domain/evidence";
import { DAYS_TO_FIX, PEN_TEST_SOURCE } from "#domain/findings";
import { type ProjectAddress, isPlus, scanningKindOf, scanningKindsOf } from "#domain/projects";
import { type Source, idsOf, londonDay, startOfDay, withSources } from "./sources.ts";

/** A Plus project has both kinds, and only the portal's own scan is known to come from outside. */
function kindOf(project: ProjectAddress, source: string): ScanKind {
  const kind = scanningKindOf(project.project_type_id);
  return kind ?? (source === OWN_SCANNER ? "external" : "internal");
}

export async function loadScans({ tx }: Context, sources: Source[]): Promise<ScanCover[]> {
  if (sources.length === 0) return [];
  const { rows } = await sql<{ project_id: number; source: string; on: Day }>`
    select project_id, source, ${londonDay(sql`max(scanned_at)`)} as "on"
    from project_scans
    where project_id = any(${idsOf(sources)}) and state = 'succeeded' and source is not null
      and ((metadata ->> 'covered')::integer > 0 or (metadata ->> 'records')::integer > 0)
    group by project_id, source
    order by 3 desc, project_id, source`.execute(tx);
  return withSources(rows, sources).map(({ project, source, on }) => ({
    kind: kindOf(project, source),
    source,
    on,
    place: { project, page: "/scans" },
  }));
}

type Row = Omit<LikeFindings, "kind" | "project" | "isClosed"> & { project_id: number };

/** Accepted ones stand. Fixed ones do not, nor those that an auditor agrees are false. */
function standingFindings(sources: Source[]): RawBuilder<unknown> {
  const ids = idsOf(sources);
  return sql`finding
    where project_id = any(${ids}) and status in ('Open', 'Mitigated') and id not in (
      select qualys_scan_result_id from cep_project_device_vul_status
      where project_id = any(${ids}) and status = 'upheld'
    )`;
}

/** So that one fresh finding does not make its stale fellows look fresh. */
function isRecent(today: Day): RawBuilder<boolean> {
  return sql`last_seen_at >= ${startOfDay(plusDays(today, -FRESH_FOR_DAYS.internal))}`;
}

/** A row for each kind of fault, however many hosts and ports have it. Worst first. */
async function loadFaults({ tx, today }: Context, sources: Source[]): Promise<Row[]> {
  const { rows } = await sql<Row>`
    select
      alike.project_id, source, check_id, title, category, severity, null as port, is_scored,
      has_cve, host, count, accepted, ${londonDay(sql`last_seen_at`)} as "on",
      coalesce(fix_released_on, ruling.released_on) as fix_released_on,
      case
        when ruling.id is null or fix_released_on is not null then due_on
        when due_on is not null then ruling.released_on + ${DAYS_TO_FIX}::integer
      end as due_on
    from (
      select
        project_id, vulnerability_id, severity, due_on, fix_released_on,
        bool_or(cvss3_score is not null) as is_scored, bool_or(cves <> '[]') as has_cve,
        min(category collate "C") as category, min(host collate "C") as host,
        max(last_seen_at) as last_seen_at, count(*)::integer as count,
        count(*) filter (where status = 'Mitigated')::integer as accepted
      from ${standingFindings(sources)}
        and (severity <> 'informational' or coalesce(due_on, fix_released_on) is not null)
      group by 1, 2, 3, 4, 5, ${isRecent(today)}
    ) alike
    join vulnerability on vulnerability.id = alike.vulnerability_id
    left join cep_fix_date ruling using (vulnerability_id)
    order by severity desc, alike.due_on, vulnerability_id, last_seen_at`.execute(tx);
  return rows;
}

/** A row for each port that is open to the internet, whatever was found on it. */
async function loadOpenPorts({ tx, today }: Context, sources: Source[]): Promise<Row[]> {
  const exposed = sources.filter(({ project }) => scanningKindsOf(project).includes("external"));
  if (exposed.length === 0) return [];
  const audits = idsOf(exposed.filter(({ project }) => isPlus(project)));
  const { rows } = await sql<Row>`
    select
      project_id, source, port, case when source = ${OWN_SCANNER} then check_id else '' end as check_id,
      'Open port' as title, 'informational' as severity, false as is_scored, false as has_cve,
      null as category, null as fix_released_on, null as due_on,
      min(host collate "C") as host, count(distinct host collate "C")::integer as count,
      count(distinct host collate "C") filter (where status = 'Mitigated')::integer as accepted,
      ${londonDay(sql`max(last_seen_at)`)} as "on"
    from ${standingFindings(exposed)}
      and port > 0 and not signed_in and (project_id <> all(${audits}) or source = ${OWN_SCANNER})
    group by 1, 2, 3, 4, ${isRecent(today)}
    order by 1, 3, 2, 4, "on"`.execute(tx);
  return rows;
}

export async function loadLikeFindings(
  context: Context,
  sources: Source[],
): Promise<LikeFindings[]> {
  if (sources.length === 0) return [];
  // Compiling these statements would take longer than running them.
  await sql`set local jit = off`.execute(context.tx);
  const rows = [
    ...(await loadFaults(context, sources)),
    ...(await loadOpenPorts(context, sources)),
  ];
  return withSources(rows, sources).map((row) => ({
    ...row,
    kind: row.source === PEN_TEST_SOURCE ? "pen-test" : kindOf(row.project, row.source),
  }));
}
