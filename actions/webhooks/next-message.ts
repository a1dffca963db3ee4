import { sql } from "kysely";
import type { Context } from "#actions/common";
import { TEST_EVENT } from "#domain/webhooks";
import { type Delivery, type Endpoint, lockTrustedEndpoint } from "./endpoint.ts";
import { type Reach, loadReach } from "./reach.ts";
import { signingSecrets } from "./secrets.ts";

/** All that one attempt needs, so that no transaction is open while it waits for an answer. */
export interface Outgoing {
  endpoint: Endpoint;
  delivery: Delivery;
  secrets: string[];
  reach: Reach;
}

/** Asked again at each attempt, since days can pass after the event. */
async function whyNotSend(
  { tx }: Context,
  endpoint: Endpoint,
  { event, subject_id: subjectId }: Delivery,
): Promise<string | undefined> {
  const partner = await tx
    .selectFrom("organisation")
    .select([
      "state",
      sql<boolean>`organisation.id = ${subjectId} or exists (
        select from organisation_relation
        where partner_organisation_id = organisation.id and client_organisation_id = ${subjectId}
      )`.as("hasSubject"),
    ])
    .where("id", "=", endpoint.organisation_id)
    .executeTakeFirstOrThrow();
  if (partner.state !== "ORG_STATE_ACTIVE") return "Your organisation was not active.";
  if (!partner.hasSubject) return "The client had moved to another partner.";
  if (event === TEST_EVENT) return undefined;
  if (!endpoint.is_enabled) return "The endpoint was turned off.";
  const isWanted = endpoint.events.some((each) => each === event);
  return isWanted ? undefined : "The endpoint no longer took this event.";
}

/** The message that has been due longest, or "cancelled" if that one may no longer be sent. */
export async function nextMessage(
  context: Context,
  endpointId: string,
): Promise<Outgoing | "cancelled" | undefined> {
  const { tx, now } = context;
  const endpoint = await lockTrustedEndpoint(context, endpointId);
  if (!endpoint || (endpoint.resting_until && endpoint.resting_until > now)) return undefined;
  const delivery = await tx
    .selectFrom("webhook_delivery")
    .selectAll()
    .where("endpoint_id", "=", endpointId)
    .where("state", "=", "pending")
    .where("next_attempt_at", "<=", now)
    .orderBy("next_attempt_at")
    .orderBy("position")
    .limit(1)
    .executeTakeFirst();
  if (!delivery) return undefined;

  const failure = await whyNotSend(context, endpoint, delivery);
  if (failure) {
    await tx
      .updateTable("webhook_delivery")
      .set({ state: "cancelled", next_attempt_at: null, failure })
      .where("id", "=", delivery.id)
      .execute();
    return "cancelled";
  }
  const secrets = await signingSecrets(context, endpoint);
  return { endpoint, delivery, secrets, reach: await loadReach(context) };
}
