import { sql } from "kysely";
import type { Occasion, Reminder } from "#actions/reminders";
import { plusDays } from "#domain/common";
import { LIST_PLANNED_KINDS, TO_DO_REMINDER_DAYS } from "#domain/to-do";
import { findHolder, selectItems } from "./items.ts";
import { DUE_EVENT, tellDue } from "./news.ts";
import { findOwner } from "./owners.ts";

/** One reminder for all of an owner's items of one date. The roadmap and training send their own. */
export const dueItems: Reminder<Occasion> = {
  name: "due-to-do-items",
  event: DUE_EVENT,
  // Only the lists of organisations that have given something to someone are read.
  due: (today) => sql`
    select planned.organisation_id as "organisationId", due.subject, due.day
    from (select distinct organisation_id from to_do_plan where owner_id is not null) planned
    cross join lateral (
      select distinct owner_id::text as subject, due_on as day from to_do_item
      where organisation_id = planned.organisation_id and kind = any(${LIST_PLANNED_KINDS})
        and owner_id is not null
        and due_on between ${today} and ${plusDays(today, TO_DO_REMINDER_DAYS)}
    ) due`,
  async send(context, { organisationId, subject: ownerId, day }) {
    const holder = await findHolder(context, organisationId);
    const owner = await findOwner(context, organisationId, ownerId);
    const items = await selectItems(context, organisationId)
      .where("kind", "in", LIST_PLANNED_KINDS)
      .where("owner_id", "=", ownerId)
      .where("due_on", "=", day)
      .execute();
    if (holder && owner) await tellDue(context, holder, owner, { items, day });
  },
};
