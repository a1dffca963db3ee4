import { type Insertable, type Updateable, sql } from "kysely";
import { type Context, type Row, takeLock } from "#actions/common";
import { type Project, readTrustedProject } from "#actions/projects";
import { type Span, formatSpan, titleOf } from "#domain/calendar";
import { Refusal, joined } from "#domain/common";
import type { Tables } from "../generated/tables.ts";

export type Entry = Row<"calendar_entry">;

/**
 * Take it after the project's lock. The constraint no_double_booking is the guarantee; taking turns
 * means that the loser of a race is offered another auditor or told why, and cannot deadlock.
 */
export async function lockCalendar(context: Context): Promise<void> {
  await takeLock(context, "calendar");
}

/** Everyone's entries that take up part of a span. */
export function entriesDuring({ tx }: Context, { starts_at, ends_at }: Span): Promise<Entry[]> {
  return tx
    .selectFrom("calendar_entry")
    .selectAll()
    .where("cancelled_at", "is", null)
    .where("held_at", "is", null)
    .where(sql<boolean>`tstzrange(starts_at, ends_at) && tstzrange(${starts_at}, ${ends_at})`)
    .orderBy("starts_at")
    .execute();
}

/** Those that are booked, or were held. */
export function entriesOf({ tx }: Context, project: Project): Promise<Entry[]> {
  return tx
    .selectFrom("calendar_entry")
    .selectAll()
    .where("project_id", "=", project.id)
    .where("cancelled_at", "is", null)
    .orderBy("starts_at")
    .execute();
}

async function describe(context: Context, entry: Entry): Promise<string> {
  const when = formatSpan(entry);
  if (entry.project_id === null) return joined(": ", `time off on ${when}`, entry.title);
  const { organisationName } = await readTrustedProject(context, entry.project_id);
  return `a booking on ${when}: ${titleOf(entry)} for ${organisationName}`;
}

/** Its message speaks of another entry, so it is for the firm's staff only. */
export async function refuseClash(
  context: Context,
  owner: { id: string; full_name: string },
  span: Span,
  movingId?: string,
): Promise<void> {
  await lockCalendar(context);
  const entries = await entriesDuring(context, span);
  const clash = entries.find(({ id, user_id }) => user_id === owner.id && id !== movingId);
  if (!clash) return;
  throw new Refusal(`${owner.full_name} already has ${await describe(context, clash)}.`);
}

export function loadEntry({ tx }: Context, id: string): Promise<Entry> {
  return tx.selectFrom("calendar_entry").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export function addEntry(
  { tx, now }: Context,
  entry: Insertable<Tables["calendar_entry"]>,
): Promise<Entry> {
  return tx
    .insertInto("calendar_entry")
    .values({ ...entry, created_at: now })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Calendars take an update only if its sequence has risen. */
export function reviseEntry(
  { tx }: Context,
  { id }: Entry,
  changes: Updateable<Tables["calendar_entry"]>,
): Promise<Entry> {
  return tx
    .updateTable("calendar_entry")
    .set({ ...changes, sequence: sql`sequence + 1` })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
