import { randomUUID } from "node:crypto";
import { type Context, type Job, enqueue } from "#actions/common";
import type { Role } from "#domain/tenancy";

/** Some people, and the page that their mail links to. */
export type Audience = { path: string } & (
  { role: Role; organisationId?: string; userId?: string } | { name: string; email: string }
);

export interface Notification {
  /** Such as "self-assessment.submitted". */
  event: string;
  /** Whose data it speaks of. */
  organisationId: string;
  to: Audience[];
  subject: string;
  body: string;
  linkLabel: string;
  /** A job passes an id of its own, so that running twice tells nobody twice. */
  id?: string;
  /** Who is left out for having done the thing themselves. The caller, by default. */
  actorId?: string;
}

interface Queued extends Notification {
  id: string;
  at: string;
}

async function recipientsOf(
  { tx }: Context,
  audience: Audience,
  actorId: string | undefined,
): Promise<{ name: string; email: string }[]> {
  if ("email" in audience) return [audience];
  let members = tx
    .selectFrom("membership")
    .innerJoin("user", "user.id", "membership.user_id")
    .innerJoin("organisation", "organisation.id", "membership.organisation_id")
    .select(["user.id", "full_name as name", "email"])
    .where("role", "=", audience.role)
    .where("state", "=", "ORG_STATE_ACTIVE");
  if (audience.organisationId) {
    members = members.where("organisation_id", "=", audience.organisationId);
  }
  if (audience.userId) members = members.where("user_id", "=", audience.userId);
  return (await members.execute()).filter(({ id }) => id !== actorId);
}

export const sendNotification: Job<Queued> = {
  name: "send-notification",
  async run(context, notification) {
    for (const audience of notification.to) {
      for (const { name, email } of await recipientsOf(context, audience, notification.actorId)) {
        await context.tx
          .insertInto("mail")
          .values({
            notification_id: notification.id,
            organisation_id: notification.organisationId,
            event: notification.event,
            to_address: email,
            to_name: name,
            subject: notification.subject.replace(/\s+/g, " "),
            body: notification.body,
            link_label: notification.linkLabel,
            link_url: context.publicUrl + audience.path,
            created_at: new Date(notification.at),
          })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
    }
  },
};

/** Tells people about an event, once each, if the transaction commits. */
export function notify(context: Context, notification: Notification): Promise<void> {
  return enqueue(context, sendNotification, {
    id: randomUUID(),
    actorId: context.caller?.userId,
    ...notification,
    at: context.now.toISOString(),
  });
}
