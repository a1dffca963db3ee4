import { subHours } from "date-fns/subHours";
import { type CallerContext, defineAction } from "#actions/common";
import { Refusal } from "#domain/common";
import {
  type EventData,
  MOST_TESTS_AN_HOUR,
  TEST_EVENT,
  deliveryInput,
  endpointInput,
  eventLabel,
} from "#domain/webhooks";
import { type Endpoint, lockEndpoint } from "./endpoint.ts";
import { queueSending } from "./send.ts";

/** Someone who asks by hand has probably just mended the receiver, so its rest is over. */
async function sendNow(context: CallerContext, endpoint: Endpoint): Promise<void> {
  await context.tx
    .updateTable("webhook_endpoint")
    .set({ resting_until: null })
    .where("id", "=", endpoint.id)
    .execute();
  await queueSending(context, endpoint.organisation_id);
}

async function requireTestsLeft({ tx, now }: CallerContext, endpoint: Endpoint): Promise<void> {
  const recent = await tx
    .selectFrom("webhook_delivery")
    .select("id")
    .where("endpoint_id", "=", endpoint.id)
    .where("event", "=", TEST_EVENT)
    .where("created_at", ">", subHours(now, 1))
    .execute();
  if (recent.length < MOST_TESTS_AN_HOUR) return;
  throw new Refusal(`An endpoint can have ${MOST_TESTS_AN_HOUR} tests an hour. Try again later.`);
}

export const sendWebhookTest = defineAction(endpointInput, async (context, { endpointId }) => {
  const { tx, now } = context;
  const endpoint = await lockEndpoint(context, endpointId);
  await requireTestsLeft(context, endpoint);
  const organisation = await tx
    .selectFrom("organisation")
    .select(["id", "name"])
    .where("id", "=", endpoint.organisation_id)
    .executeTakeFirstOrThrow();
  const data: EventData = { organisation, endpoint: { id: endpoint.id, name: endpoint.name } };
  const { id } = await tx
    .insertInto("webhook_delivery")
    .values({
      endpoint_id: endpoint.id,
      organisation_id: organisation.id,
      subject_id: organisation.id,
      event: TEST_EVENT,
      data: JSON.stringify(data),
      next_attempt_at: now,
      created_at: now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await sendNow(context, endpoint);
  return { deliveryId: id };
});

export const sendWebhookAgain = defineAction(deliveryInput, async (context, { deliveryId }) => {
  const { tx, now, caller } = context;
  const delivery = await tx
    .selectFrom("webhook_delivery")
    .select(["endpoint_id", "event"])
    .where("id", "=", deliveryId)
    .where("organisation_id", "=", caller.organisationId)
    .where("subject_id", "in", caller.reach)
    .executeTakeFirst();
  if (!delivery) throw new Refusal("That delivery was not found.", "not-found");
  const endpoint = await lockEndpoint(context, delivery.endpoint_id);
  if (delivery.event === TEST_EVENT) throw new Refusal("A test is sent once. Send a new one.");
  if (!endpoint.is_enabled) throw new Refusal(`${endpoint.name} is off. Turn it on first.`);
  if (!endpoint.events.some((event) => event === delivery.event)) {
    throw new Refusal(`${endpoint.name} no longer takes the event ${eventLabel(delivery.event)}.`);
  }
  await tx
    .updateTable("webhook_delivery")
    .set({ state: "pending", failures: 0, failure: null, next_attempt_at: now })
    .where("id", "=", deliveryId)
    .execute();
  await sendNow(context, endpoint);
  return { deliveryId };
});
