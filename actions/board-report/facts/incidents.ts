import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import {
  CHART_MONTHS,
  type IncidentFact,
  type IncidentFacts,
  firstDayOf,
  monthsAfter,
} from "#domain/board-report";
import { RESOLUTIONS, type Resolution } from "#domain/mdr-incidents";
import { healthOf, planAmong } from "#domain/mdr-sources";
import { type Scope, coverOf, londonDay, londonMonth, midnightOn } from "./scope.ts";

const MOST_NAMED = 5;

type Totals = Omit<IncidentFacts, "cover" | "sources" | "months" | "worst">;

/** Those that had opened by the end, each with whether it was still open then. */
function incidentsOf({ organisationId, end }: Scope): RawBuilder<unknown> {
  return sql`(
    select *, coalesce(resolved_at >= ${end}, true) as was_open from mdr_incident
    where organisation_id = ${organisationId} and merged_into_id is null and created_at < ${end}
  ) incident`;
}

/** Only a source's latest delivery is kept, so a silence that has since ended cannot be seen. */
async function loadSources({ tx }: Context, scope: Scope): Promise<IncidentFacts["sources"]> {
  const { organisationId, services, end } = scope;
  const plan = planAmong(services.filter(({ isHeld }) => isHeld).map(({ handle }) => handle));
  const sources = await tx
    .selectFrom("mdr_source")
    .selectAll()
    .where("organisation_id", "=", organisationId)
    .where("created_at", "<", end)
    .orderBy("name")
    .execute();
  return sources.map((source) => {
    const isHeardSince = source.last_heard_at !== null && source.last_heard_at > end;
    const asItWas = isHeardSince ? { ...source, failure: null } : source;
    return { name: source.name, health: healthOf(asItWas, plan, end) };
  });
}

async function loadTotals({ tx }: Context, scope: Scope): Promise<Totals> {
  const wasResolved = sql`not was_open and resolved_at >= ${scope.start}`;
  const { rows } = await sql<Totals>`
    select
      count(*) filter (where ${wasResolved})::integer as resolved,
      count(*) filter (where ${wasResolved} and resolution = 'true-positive')::integer as confirmed,
      count(*) filter (where was_open)::integer as open,
      count(*) filter (where was_open and severity >= 'high')::integer as "openSerious"
    from ${incidentsOf(scope)}`.execute(tx);
  const [totals] = rows;
  if (!totals) throw new Error("An aggregate gave no row.");
  return totals;
}

async function loadMonths({ tx }: Context, scope: Scope): Promise<IncidentFacts["months"]> {
  const { organisationId, period } = scope;
  const from = firstDayOf(monthsAfter(period.month, 1 - CHART_MONTHS));
  const { rows } = await sql<IncidentFacts["months"][number]>`
    select month, sum(alerts)::integer as alerts, sum(opened)::integer as opened
    from (
      select ${londonMonth("created_at")} as month, 0 as alerts, 1 as opened
      from ${incidentsOf(scope)} where created_at >= ${midnightOn(from)}
      union all
      select to_char(day, 'YYYY-MM'), alert_count, 0 from private.mdr_alert_tally
      where organisation_id = ${organisationId} and dimension = 'severity'
        and day between ${from} and ${period.lastDay}
    ) arrivals
    group by month order by month`.execute(tx);
  return rows;
}

async function loadWorst({ tx }: Context, scope: Scope): Promise<IncidentFact[]> {
  const { rows } = await sql<Omit<IncidentFact, "outcome"> & { resolution: Resolution | null }>`
    select
      title, severity, ${londonDay("created_at")} as "openedOn",
      case when not was_open then resolution end as resolution
    from ${incidentsOf(scope)} where was_open or resolved_at >= ${scope.start}
    order by (was_open or resolution = 'true-positive') desc, urgency desc, created_at, number
    limit ${MOST_NAMED}`.execute(tx);
  return rows.map(({ resolution, ...incident }) => ({
    ...incident,
    outcome: resolution && RESOLUTIONS[resolution].meaning,
  }));
}

export async function loadIncidents(context: Context, scope: Scope): Promise<IncidentFacts> {
  return {
    cover: coverOf(scope, "edr"),
    sources: await loadSources(context, scope),
    months: await loadMonths(context, scope),
    worst: await loadWorst(context, scope),
    ...(await loadTotals(context, scope)),
  };
}
