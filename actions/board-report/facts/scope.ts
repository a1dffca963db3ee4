import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Cover, Period } from "#domain/board-report";
import { type Day, plusDays } from "#domain/common";

/** Whose facts are read, and for when. */
export interface Scope {
  organisationId: string;
  period: Period;
  /** London's midnight at the start of the month. */
  start: Date;
  /** The first instant that is left out: the next month's start, or now. */
  end: Date;
  /** Each service that had been bought by the last day, and whether it was held on that day. */
  services: { handle: string; isHeld: boolean }[];
}

export function midnightOn(day: Day): RawBuilder<Date> {
  return sql`(${day}::date::timestamp at time zone 'Europe/London')`;
}

export function londonDay(instant: string): RawBuilder<Day> {
  return sql`(${sql.raw(instant)} at time zone 'Europe/London')::date`;
}

export function londonMonth(instant: string): RawBuilder<string> {
  return sql`to_char(${sql.raw(instant)} at time zone 'Europe/London', 'YYYY-MM')`;
}

export async function scopeOf(
  { tx, now }: Context,
  organisationId: string,
  period: Period,
): Promise<Scope> {
  const { firstDay, lastDay, isPartial } = period;
  const { start, end } = await tx
    .selectNoFrom([midnightOn(firstDay).as("start"), midnightOn(plusDays(lastDay, 1)).as("end")])
    .executeTakeFirstOrThrow();
  const { rows: services } = await sql<Scope["services"][number]>`
    select m_product_handle as handle, bool_or(coalesce(sub_end_date >= ${lastDay}, true)) as "isHeld"
    from customer_subscription
    where organisation_id = ${organisationId} and sub_start_date <= ${lastDay}
    group by m_product_handle`.execute(tx);
  return { organisationId, period, start, end: isPartial ? now : end, services };
}

/** For the services whose handles begin with this. */
export function coverOf({ services }: Scope, family: string): Cover {
  const bought = services.filter(({ handle }) => handle.startsWith(family));
  if (bought.length === 0) return "never";
  return bought.some(({ isHeld }) => isHeld) ? "held" : "ended";
}
