import type { Context, Row } from "#actions/common";
import {
  type ReadinessDay,
  type ReadinessFacts,
  firstDayOf,
  monthsAfter,
} from "#domain/board-report";
import { READINESS_CONTROLS, asReadiness } from "#domain/readiness";
import type { Scope } from "./scope.ts";

function toDay(row: Row<"readiness_day">): ReadinessDay {
  const controls = READINESS_CONTROLS.map(({ id, column }) => [id, asReadiness(row[column])]);
  return {
    day: row.day,
    status: asReadiness(row.status),
    controls: Object.fromEntries(controls) as ReadinessDay["controls"],
  };
}

export async function loadReadiness({ tx }: Context, scope: Scope): Promise<ReadinessFacts> {
  const { month, firstDay, lastDay } = scope.period;
  const rows = await tx
    .selectFrom("readiness_day")
    .selectAll()
    .where("organisation_id", "=", scope.organisationId)
    .where("day", ">=", firstDayOf(monthsAfter(month, -1)))
    .where("day", "<=", lastDay)
    .orderBy("day")
    .execute();
  const days = rows.map(toDay);
  return {
    days: days.filter(({ day }) => day >= firstDay),
    before: days.findLast(({ day }) => day < firstDay),
  };
}
