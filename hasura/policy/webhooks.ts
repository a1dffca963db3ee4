import { WEBHOOK_EVENTS, WEBHOOK_MANAGERS } from "#domain/webhooks";
import {
  type ActionPolicy,
  type AreaPolicy,
  REACH,
  many,
  maybeOne,
  withinTenant,
} from "./kit/index.ts";

const SETTINGS = ["name: String!", "url: String!", "events: [String!]!"];
const managers = withinTenant(WEBHOOK_MANAGERS).columns("id organisation_id created_at");

function endpointAction(name: string, description: string, more: string[] = []): ActionPolicy {
  const signature = { arguments: ["endpointId: uuid!", ...more], returns: "WebhookChange!" };
  return { name, description, roles: WEBHOOK_MANAGERS, ...signature };
}

const actions: ActionPolicy[] = [
  {
    name: "addWebhookEndpoint",
    description:
      "Adds an endpoint to your own organisation, and gives its signing secret this once. " +
      `The events are ${WEBHOOK_EVENTS.join(", ")}.`,
    arguments: [...SETTINGS, "isEnabled: Boolean!"],
    returns: "WebhookSigningSecret!",
    roles: WEBHOOK_MANAGERS,
  },
  endpointAction("updateWebhookEndpoint", "Replaces its settings.", SETTINGS),
  endpointAction("switchWebhookEndpoint", "Turning it off cancels the messages that are waiting.", [
    "isEnabled: Boolean!",
  ]),
  endpointAction("deleteWebhookEndpoint", "Deletes an endpoint, with its secrets and its log."),
  {
    ...endpointAction("rotateWebhookSecret", "Gives a new secret. Both sign for the overlap.", [
      "overlapHours: Int!",
    ]),
    returns: "WebhookSigningSecret!",
  },
  endpointAction("retireOldWebhookSecret", "Ends the overlap, so that only the new secret signs."),
  {
    ...endpointAction("sendWebhookTest", "Queues a test message, which is tried once."),
    returns: "QueuedWebhook!",
  },
  {
    name: "sendWebhookAgain",
    description: "Queues a message again, with the same id and body.",
    arguments: ["deliveryId: uuid!"],
    returns: "QueuedWebhook!",
    roles: WEBHOOK_MANAGERS,
  },
];

export const webhooks: AreaPolicy = {
  actions,
  types: [
    { name: "WebhookChange", fields: ["endpointId: uuid!"] },
    { name: "WebhookSigningSecret", fields: ["endpointId: uuid!", "secret: String!"] },
    { name: "QueuedWebhook", fields: ["deliveryId: uuid!"] },
  ],
  tables: [
    {
      name: "webhook_endpoint",
      json: { events: "webhooks#EventList" },
      relationships: { secrets: many("webhook_secret", { id: "endpoint_id" }) },
      select: [
        managers.columns(
          "name url events is_enabled turned_off_because failing_since resting_until",
        ),
      ],
    },
    { name: "webhook_secret", select: [managers.columns("endpoint_id expires_at")] },
    {
      name: "webhook_delivery",
      aggregations: true,
      json: { data: "webhooks#EventData" },
      relationships: { endpoint: maybeOne("webhook_endpoint", { endpoint_id: "id" }) },
      select: [
        // A client that moves to another partner takes its messages out of the log.
        managers
          .where({ subject_id: { _in: REACH } })
          .columns(
            "position endpoint_id event data state attempts status_code failure",
            "last_attempt_at next_attempt_at",
          ),
      ],
    },
  ],
};
