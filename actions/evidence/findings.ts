import { sql } from "kysely";
import type { Context } from "#actions/common";
import { type Day, plusDays } from "#domain/common";
import { FRESH_FOR_DAYS, type LikeFindings, type ScanCover, type ScanKind } from "#domain/evidence";
import { DAYS_TO_FIX, PEN_TEST_SOURCE } from "#domain/findings";
import { type ProjectAddress, scanningKindOf } from "#domain/projects";
import { type Source, idsOf, londonDay, startOfDay, withSources } from "./sources.ts";

/** A Plus project has both kinds, and only the portal's own scan is known to come from outside. */
function kindOf(project: ProjectAddress, source: string): ScanKind {
  const kind = scanningKindOf(project.project_type_id);
  return kind ?? (source === "gatehouse-infrastructure" ? "external" : "internal");
}

export async function loadScans({ tx }: Context, sources: Source[]): Promise<ScanCover[]> {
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

type Row = Omit<LikeFindings, "kind" | "project" | "isClosed"> & {
  project_id: number;
};

/** A row for each kind of finding, however many hosts have it. Worst first. */
export async function loadLikeFindings(
  { tx, today }: Context,
  sources: Source[],
): Promise<LikeFindings[]> {
  const ids = idsOf(sources);
  const external = idsOf(sources.filter(({ project }) => kindOf(project, "") === "external"));
  const isPublic = sql`(project_id = any(${external}) or source = 'gatehouse-infrastructure')`;
  const freshFrom = startOfDay(plusDays(today, -FRESH_FOR_DAYS.internal));
  // Compiling the statement would take longer than running it.
  await sql`set local jit = off`.execute(tx);
  const { rows } = await sql<Row>`
    select
      alike.project_id, source, check_id, title, category, severity, port, is_scored, has_cve,
      host, count, accepted, ${londonDay(sql`last_seen_at`)} as "on",
      coalesce(fix_released_on, ruling.released_on) as fix_released_on,
      case
        when ruling.id is null or fix_released_on is not null or severity = 'informational' then due_on
        when due_on is not null then ruling.released_on + ${DAYS_TO_FIX}::integer
      end as due_on
    from (
      select
        project_id, vulnerability_id, severity, due_on, fix_released_on,
        case when ${isPublic} and not signed_in then port end as port,
        bool_or(cvss3_score is not null) as is_scored, bool_or(cves <> '[]') as has_cve,
        min(category collate "C") as category, min(host collate "C") as host,
        max(last_seen_at) as last_seen_at, count(*)::integer as count,
        count(*) filter (where status = 'Mitigated')::integer as accepted
      from finding
      where project_id = any(${ids}) and status in ('Open', 'Mitigated')
        and (severity <> 'informational' or coalesce(due_on, fix_released_on) is not null or ${isPublic})
        and id not in (
          select qualys_scan_result_id from cep_project_device_vul_status
          where project_id = any(${ids}) and status = 'upheld'
        )
      group by 1, 2, 3, 4, 5, 6, last_seen_at >= ${freshFrom}
    ) alike
    join vulnerability on vulnerability.id = alike.vulnerability_id
    left join cep_fix_date ruling using (vulnerability_id)
    order by severity desc, alike.due_on, vulnerability_id, port, last_seen_at`.execute(tx);
  return withSources(rows, sources).map((row) => ({
    ...row,
    kind: row.source === PEN_TEST_SOURCE ? "pen-test" : kindOf(row.project, row.source),
  }));
}
