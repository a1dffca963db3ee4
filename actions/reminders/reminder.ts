import { type RawBuilder, sql } from "kysely";
import { type Context, type Job, enqueue } from "#actions/common";
import type { Day } from "#domain/common";

/** Something to remind people of, once. */
export interface Occasion {
  organisationId: string;
  subject: string;
  day: Day;
}

export interface Reminder<Due extends Occasion> {
  name: string;
  event: string;
  /** A query for every occasion that is due today, whether or not it has had its reminder. */
  due(today: Day): RawBuilder<Due>;
  send(context: Context, due: Due): Promise<void>;
}

/** What is due, in an active organisation, and has not had its reminder. */
async function unsent<Due extends Occasion>(
  { tx, today }: Context,
  reminder: Reminder<Due>,
  organisationId?: string,
): Promise<Due[]> {
  const { rows } = await sql<Due>`
    select due.* from (${reminder.due(today)}) due
    join organisation on organisation.id = due."organisationId"
    where organisation.state = 'ORG_STATE_ACTIVE'
      and ${organisationId ? sql`due."organisationId" = ${organisationId}` : sql`true`}
      and not exists (
        select from private.reminder sent
        where (sent.organisation_id, sent.event, sent.subject, sent.day)
          = (due."organisationId", ${reminder.event}, due.subject, due.day)
      )`.execute(tx);
  return rows;
}

/** False if another job has got there first. */
async function claim({ tx, now }: Context, event: string, occasion: Occasion): Promise<boolean> {
  const { organisationId: organisation_id, subject, day } = occasion;
  const claimed = await tx
    .insertInto("private.reminder")
    .values({ organisation_id, event, subject, day, created_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  return claimed !== undefined;
}

/** A daily search, and a job for each organisation, so that one failure holds up no other. */
export function reminderJobs<Due extends Occasion>(reminder: Reminder<Due>): Job<unknown>[] {
  const send: Job<{ organisationId: string }> = {
    name: `remind-of-${reminder.name}`,
    async run(context, { organisationId }) {
      for (const due of await unsent(context, reminder, organisationId)) {
        if (await claim(context, reminder.event, due)) await reminder.send(context, due);
      }
    },
  };
  const find: Job<object> = {
    name: `find-${reminder.name}`,
    // In UTC, so 7 or 8 in the morning in London.
    schedule: "0 7 * * *",
    async run(context) {
      const owners = (await unsent(context, reminder)).map((due) => due.organisationId);
      for (const organisationId of new Set(owners))
        await enqueue(context, send, { organisationId });
    },
  };
  return [find, send];
}
