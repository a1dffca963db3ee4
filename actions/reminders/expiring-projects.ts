import { sql } from "kysely";
import { lockTrustedProject, notifyProject } from "#actions/projects";
import { formatDate, plusDays } from "#domain/common";
import { EXPIRY_EVENT } from "#domain/notifications";
import { FINISHED_STAGES } from "#domain/projects";
import { howSoon, warningWindow } from "#domain/reminders";
import type { Occasion, Reminder } from "./reminder.ts";

/**
 * Countdowns that are running out. A new deadline is a new occasion. A certified project counts
 * down its certificate, which has a warning of its own.
 */
export const expiringProjects: Reminder<Occasion> = {
  name: "expiring-projects",
  event: EXPIRY_EVENT,
  due(today) {
    const { first, last } = warningWindow(today);
    return sql`
      select organisation_id as "organisationId", id::text as subject, expires_on as day
      from project
      where expires_on between ${first} and ${last} and stage_id <> all (${FINISHED_STAGES})
      order by id`;
  },
  async send(context, { subject, day }) {
    const project = await lockTrustedProject(context, Number(subject));
    const { name, organisationName } = project;
    await notifyProject(context, project, {
      event: EXPIRY_EVENT,
      to: ["team", "board", "partner", "auditor"],
      subject: `${organisationName}: ${name} expires ${howSoon(day, context.today)}`,
      body: `The last day to complete it is ${formatDate(plusDays(day, -1))}.`,
    });
  },
};
