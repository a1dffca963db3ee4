import type { Context } from "#actions/common";
import { plusDays } from "#domain/common";
import {
  type ControlChange,
  HISTORY_DAYS,
  READINESS_CONTROLS,
  type Readiness,
  changesBetween,
  isWorse,
  notFromMarks,
} from "#domain/readiness";
import { tellOfWorsening } from "./tell.ts";

type DayColumns = Record<(typeof READINESS_CONTROLS)[number]["column"] | "status", string>;

async function recordDay(
  { tx, today }: Context,
  organisationId: string,
  { status, controls }: Readiness,
): Promise<void> {
  const byColumn = READINESS_CONTROLS.map(({ id, column }) => [
    column,
    controls.find(({ control }) => control === id)?.status,
  ]);
  const statuses = { status, ...Object.fromEntries(byColumn) } as DayColumns;
  await tx
    .with("expired", (query) =>
      query
        .deleteFrom("readiness_day")
        .where("organisation_id", "=", organisationId)
        .where("day", "<=", plusDays(today, -HISTORY_DAYS)),
    )
    .insertInto("readiness_day")
    .values({ organisation_id: organisationId, day: today, ...statuses })
    .onConflict((conflict) => conflict.columns(["organisation_id", "day"]).doUpdateSet(statuses))
    .execute();
}

async function recordChange(
  { tx, now }: Context,
  organisationId: string,
  statuses: { previous_status: string; status: string },
  changes: ControlChange[],
): Promise<void> {
  await tx
    .insertInto("readiness_change")
    .values({
      ...statuses,
      organisation_id: organisationId,
      changed_at: now,
      controls: JSON.stringify(changes),
      is_worse: changes.some(isWorse),
    })
    .execute();
}

/** Stores today's readiness, and what has changed. The caller holds the lock on the evidence. */
export async function recordReadiness(
  context: Context,
  organisationId: string,
  readiness: Readiness,
): Promise<void> {
  const { tx, today } = context;
  const { status, hasEvidence, controls, outlook } = readiness;
  const before = await tx
    .selectFrom("readiness")
    .select(["status", "status_since", "has_evidence", "controls"])
    .where("organisation_id", "=", organisationId)
    .executeTakeFirst();
  const row = {
    status,
    has_evidence: hasEvidence,
    controls: JSON.stringify(controls),
    outlook: JSON.stringify(outlook),
    status_since: before?.has_evidence && before.status === status ? before.status_since : today,
    evaluated_on: today,
  };
  await tx
    .insertInto("readiness")
    .values({ organisation_id: organisationId, ...row })
    .onConflict((conflict) => conflict.column("organisation_id").doUpdateSet(row))
    .execute();
  if (hasEvidence || before?.has_evidence) await recordDay(context, organisationId, readiness);

  const changes = changesBetween(before?.controls ?? [], controls);
  if (changes.length === 0) return;
  // First, since it looks back at the changes before this one.
  await tellOfWorsening(context, organisationId, notFromMarks(changes, controls));
  const statuses = { previous_status: before?.status ?? "unknown", status };
  await recordChange(context, organisationId, statuses, changes);
}
