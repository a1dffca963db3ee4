import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import { type Day, plusDays } from "#domain/common";
import { type DeviceType, type StoredSystem, normaliseSystem } from "#domain/devices";
import {
  type CheckTally,
  type CollectorChecks,
  FRESH_FOR_DAYS,
  type LikeDevices,
  MOST_EXAMPLES,
  type Place,
} from "#domain/evidence";
import type { Check } from "#domain/internal-scanning";
import { type ProjectAddress, isPlus } from "#domain/projects";
import { type Source, idsOf, londonDay, startOfDay, withSources } from "./sources.ts";

interface SystemRow extends StoredSystem {
  project_id: number;
  type: DeviceType;
  on: Day;
  count: number;
  examples: string[];
}

function namesWhere(condition: RawBuilder<unknown>): RawBuilder<string[]> {
  const names = sql`array_agg(name order by name) filter (where ${condition})`;
  return sql`coalesce((${names})[1:${sql.lit(MOST_EXAMPLES)}], '{}')`;
}

function reportsPage(project: ProjectAddress): Place {
  return { project, page: isPlus(project) ? "/scanner/devices" : "/target/devices" };
}

function freshFrom(today: Day): RawBuilder<Date> {
  return startOfDay(plusDays(today, -FRESH_FOR_DAYS.collector));
}

/** Those that should report. A machine in two projects counts in the one that heard from it last. */
function coveredDevices(sources: Source[], today: Day): RawBuilder<unknown> {
  const open = idsOf(sources.filter(({ isClosed }) => !isClosed));
  return sql`(
    select * from (
      select *, first_value(project_id) over (
        partition by lower(coalesce(system_name, name))
        order by last_seen_at desc nulls last, project_id
      ) as latest_project_id
      from internal_scan_device
      where project_id = any(${idsOf(sources)}) and covered
        and (project_id = any(${open}) or last_seen_at >= ${freshFrom(today)})
    ) known where project_id = latest_project_id
  ) device`;
}

/** The newest Plus project's device list, which replaces those before it. */
export async function loadListedDevices({ tx }: Context, audits: Source[]): Promise<LikeDevices[]> {
  const { rows } = await sql<SystemRow & { isEnrolled: boolean }>`
    select
      project_id, device_type as type, os, edition, version, build,
      has_extended_support as "isEnrolled", sum(quantity)::integer as count,
      ${londonDay(sql`max(max(created_at)) over ()`)} as "on",
      ${namesWhere(sql`name is not null`)} as examples
    from cep_inventory_device
    where project_id = (
      select max(project_id) from cep_inventory_device where project_id = any(${idsOf(audits)})
    )
    group by 1, 2, 3, 4, 5, 6, 7
    order by 1, 2, 3, 4, 5, 6, 7`.execute(tx);
  return withSources(rows, audits).map((row) => {
    const { project, type, on, count, examples, isEnrolled, os, edition, version, build } = row;
    const place = { project, page: "/devices" };
    const system = { os, edition, version, build };
    return { kind: "inventory", on, place, type, system, isEnrolled, count, examples };
  });
}

/** Devices that a collector or a Qualys agent has reported. */
export async function loadReportedDevices(
  { tx, today }: Context,
  sources: Source[],
): Promise<LikeDevices[]> {
  const { rows } = await sql<SystemRow>`
    select
      project_id, device_type as type, os, version, build, count(*)::integer as count,
      ${londonDay(sql`max(last_seen_at)`)} as "on", ${namesWhere(sql`true`)} as examples
    from ${coveredDevices(sources, today)}
    where last_seen_at is not null
    group by 1, 2, 3, 4, 5, last_seen_at >= ${freshFrom(today)}
    order by 1, 2, 3, 4, 5, 7`.execute(tx);
  return withSources(rows, sources).map((row) => {
    const { project, type, on, count, examples, os, version, build } = row;
    const { system } = normaliseSystem({ os, version, build, type });
    const place = reportsPage(project);
    return { kind: "collector", on, place, type, system, isEnrolled: false, count, examples };
  });
}

function tallyOf(
  check: Check,
  good: string,
  isReporting: RawBuilder<unknown>,
): RawBuilder<CheckTally> {
  const answer = sql`checks ->> ${sql.lit(check)}`;
  const isBad = sql`${isReporting} and ${answer} in ('off', 'outdated')`;
  return sql`json_build_object(
    'good', count(*) filter (where ${isReporting} and ${answer} = ${good}),
    'bad', count(*) filter (where ${isBad}),
    'unknown', count(*) filter (where ${isReporting} and ${answer} in ('unknown', 'stale')),
    'examples', ${namesWhere(isBad)}
  )`;
}

export async function loadCollectors(
  { tx, today }: Context,
  sources: Source[],
): Promise<CollectorChecks[]> {
  const isReporting = sql`collected_at >= ${freshFrom(today)}`;
  const { rows } = await sql<Omit<CollectorChecks, "kind" | "place"> & { project_id: number }>`
    select
      project_id, ${londonDay(sql`max(collected_at)`)} as "on",
      count(*) filter (where ${isReporting})::integer as reporting,
      count(*) filter (where (last_seen_at >= ${freshFrom(today)}) is not true)::integer as silent,
      ${tallyOf("firewall", "on", isReporting)} as firewall,
      ${tallyOf("malware", "on", isReporting)} as malware,
      ${tallyOf("updates", "current", isReporting)} as updates
    from ${coveredDevices(sources, today)}
    group by project_id having max(collected_at) is not null
    order by project_id`.execute(tx);
  return withSources(rows, sources).map((row) => {
    const { project, on, reporting, silent, firewall, malware, updates } = row;
    const place = reportsPage(project);
    return { kind: "collector", on, place, reporting, silent, firewall, malware, updates };
  });
}
