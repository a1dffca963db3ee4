import { sql } from "kysely";
import type { Context } from "#actions/common";
import { notify } from "#actions/notifications";
import {
  KEPT_DAYS,
  type Outcome,
  TEST_EVENT,
  WEBHOOKS_PATH,
  failureOf,
  isDelivered,
  restUntil,
  retryAt,
  whyTurnOff,
} from "#domain/webhooks";
import {
  type Delivery,
  type Endpoint,
  FRESH_START,
  lockTrustedEndpoint,
  turnOff,
} from "./endpoint.ts";
import type { Outgoing } from "./next-message.ts";

type Standing = Partial<Pick<Delivery, "state" | "failures" | "failure" | "next_attempt_at">>;

function standingAfter(delivery: Delivery, outcome: Outcome, now: Date): Standing {
  if (isDelivered(outcome)) return { state: "delivered", failure: null, next_attempt_at: null };
  // It was cancelled while the attempt was under way.
  if (delivery.state !== "pending") return {};
  const failures = delivery.failures + 1;
  const next = delivery.event === TEST_EVENT ? undefined : retryAt(failures, now, Math.random());
  return {
    state: next ? "pending" : "failed",
    failures,
    failure: failureOf(outcome),
    next_attempt_at: next ?? null,
  };
}

async function updateDelivery({ tx, now }: Context, id: string, outcome: Outcome): Promise<void> {
  const query = tx.selectFrom("webhook_delivery").selectAll().where("id", "=", id);
  const delivery = await query.executeTakeFirst();
  if (!delivery) return;
  await tx
    .updateTable("webhook_delivery")
    .set({
      ...standingAfter(delivery, outcome, now),
      attempts: sql`attempts + 1`,
      status_code: outcome.status ?? null,
      last_attempt_at: now,
    })
    .where("id", "=", id)
    .execute();
}

async function updateHealth(
  { tx }: Context,
  { id }: Endpoint,
  health: Pick<Endpoint, "failing_since" | "resting_until">,
): Promise<void> {
  await tx.updateTable("webhook_endpoint").set(health).where("id", "=", id).execute();
}

async function noteFailure(context: Context, endpoint: Endpoint, outcome: Outcome): Promise<void> {
  const { now } = context;
  const since = endpoint.failing_since ?? now;
  const because = whyTurnOff(outcome, since, now);
  if (!because) {
    const rest = restUntil(outcome, now) ?? null;
    return updateHealth(context, endpoint, { failing_since: since, resting_until: rest });
  }
  await turnOff(context, endpoint, because);
  const organisationId = endpoint.organisation_id;
  await notify(context, {
    event: "webhook.turned-off",
    organisationId,
    to: [{ role: "partner-admin", organisationId, path: WEBHOOKS_PATH }],
    subject: `The webhook endpoint ${endpoint.name} has been turned off`,
    body:
      `${because} It gets no events until you turn it on. ` +
      `Those that it had not taken stay in the log for ${KEPT_DAYS} days, and can be sent again.`,
    linkLabel: "See the endpoint",
  });
}

export async function recordOutcome(
  context: Context,
  sent: Outgoing,
  outcome: Outcome,
): Promise<void> {
  const endpoint = await lockTrustedEndpoint(context, sent.endpoint.id);
  if (!endpoint) return;
  await updateDelivery(context, sent.delivery.id, outcome);
  // What the old address did says nothing about a new one.
  if (!endpoint.is_enabled || endpoint.url !== sent.endpoint.url) return;
  if (isDelivered(outcome)) await updateHealth(context, endpoint, FRESH_START);
  else if (sent.delivery.event !== TEST_EVENT) await noteFailure(context, endpoint, outcome);
}
