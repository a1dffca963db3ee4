import { sql } from "kysely";
import { type CallerContext, defineAction } from "#actions/common";
import { lockTrustedOrganisation } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import {
  MOST_ENDPOINTS,
  WEBHOOK_EVENTS,
  addEndpointInput,
  endpointInput,
  switchEndpointInput,
  updateEndpointInput,
} from "#domain/webhooks";
import { FRESH_START, lockEndpoint, requireInPerson, turnOff } from "./endpoint.ts";
import { checkWithoutLookup, destinationOf, loadReach } from "./reach.ts";
import { issueSecret } from "./secrets.ts";
import { queueSending } from "./send.ts";

/** An endpoint that is off can be prepared before its name is in the DNS. */
async function checkedUrl(context: CallerContext, text: string, isOn: boolean): Promise<string> {
  const url = new URL(text);
  const reach = await loadReach(context);
  if (isOn) await destinationOf(reach, url);
  else checkWithoutLookup(reach, url);
  return url.href;
}

function listOfEvents(chosen: string[]): string {
  return JSON.stringify(WEBHOOK_EVENTS.filter((event) => chosen.includes(event)));
}

/** Locks the partner, and refuses a name that is taken. Gives the number of its endpoints. */
async function claimName(context: CallerContext, name: string, ownId?: string): Promise<number> {
  const { id } = await lockTrustedOrganisation(context, context.caller.organisationId);
  const held = await context.tx
    .selectFrom("webhook_endpoint")
    .select(["id", sql<boolean>`lower(name) = lower(${name})`.as("isNamesake")])
    .where("organisation_id", "=", id)
    .execute();
  if (held.some((each) => each.isNamesake && each.id !== ownId)) {
    throw new Refusal(`There is already an endpoint called ${name}.`);
  }
  return held.length;
}

export const addWebhookEndpoint = defineAction(addEndpointInput, async (context, input) => {
  requireInPerson(context);
  const url = await checkedUrl(context, input.url, input.isEnabled);
  if ((await claimName(context, input.name)) >= MOST_ENDPOINTS) {
    throw new Refusal(`You can have at most ${MOST_ENDPOINTS} endpoints. Delete one first.`);
  }
  const endpoint = await context.tx
    .insertInto("webhook_endpoint")
    .values({
      organisation_id: context.caller.organisationId,
      name: input.name,
      url,
      events: listOfEvents(input.events),
      is_enabled: input.isEnabled,
      created_at: context.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { endpointId: endpoint.id, secret: await issueSecret(context, endpoint) };
});

export const updateWebhookEndpoint = defineAction(updateEndpointInput, async (context, input) => {
  const endpoint = await lockEndpoint(context, input.endpointId);
  const url = await checkedUrl(context, input.url, endpoint.is_enabled);
  await claimName(context, input.name, endpoint.id);
  const hasMoved = url !== endpoint.url;
  await context.tx
    .updateTable("webhook_endpoint")
    .set({
      name: input.name,
      url,
      events: listOfEvents(input.events),
      ...(hasMoved && FRESH_START),
    })
    .where("id", "=", endpoint.id)
    .execute();
  if (hasMoved && endpoint.resting_until) await queueSending(context, endpoint.organisation_id);
  return { endpointId: endpoint.id };
});

export const switchWebhookEndpoint = defineAction(switchEndpointInput, async (context, input) => {
  const { endpointId, isEnabled } = input;
  const endpoint = await lockEndpoint(context, endpointId);
  if (endpoint.is_enabled === isEnabled) return { endpointId };
  if (!isEnabled) {
    await turnOff(context, endpoint);
    return { endpointId };
  }
  await checkedUrl(context, endpoint.url, true);
  await context.tx
    .updateTable("webhook_endpoint")
    .set({ ...FRESH_START, is_enabled: true, turned_off_because: null })
    .where("id", "=", endpointId)
    .execute();
  return { endpointId };
});

export const deleteWebhookEndpoint = defineAction(endpointInput, async (context, input) => {
  const { id } = await lockEndpoint(context, input.endpointId);
  await context.tx.deleteFrom("webhook_endpoint").where("id", "=", id).execute();
  return { endpointId: id };
});
