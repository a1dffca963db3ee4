import { WEBHOOK_MANAGERS } from "#domain/webhooks";
import type { Tenant } from "../../support/tenants.ts";
import { UNCALLED, makeDelivery, makeEndpoint } from "../../support/webhooks.ts";
import type { AreaSamples } from "./area.ts";

const anEndpoint = async (tenant: Tenant) => ({ endpointId: (await makeEndpoint(tenant)).id });
const SETTINGS = { ...UNCALLED, name: "Service desk" };

export default {
  reads: [[WEBHOOK_MANAGERS, "webhook_endpoint webhook_secret webhook_delivery"]],
  writes: [
    [WEBHOOK_MANAGERS, "addWebhookEndpoint updateWebhookEndpoint switchWebhookEndpoint"],
    [WEBHOOK_MANAGERS, "deleteWebhookEndpoint rotateWebhookSecret retireOldWebhookSecret"],
    [WEBHOOK_MANAGERS, "sendWebhookTest sendWebhookAgain"],
  ],
  rows: (tenant) => makeDelivery(tenant),
  aimless: ["addWebhookEndpoint"],
  actions: {
    addWebhookEndpoint: () => ({ ...SETTINGS, isEnabled: false }),
    updateWebhookEndpoint: async (tenant) => ({ ...(await anEndpoint(tenant)), ...SETTINGS }),
    switchWebhookEndpoint: async (tenant) => ({ ...(await anEndpoint(tenant)), isEnabled: false }),
    deleteWebhookEndpoint: anEndpoint,
    rotateWebhookSecret: async (tenant) => ({ ...(await anEndpoint(tenant)), overlapHours: 1 }),
    retireOldWebhookSecret: anEndpoint,
    sendWebhookTest: anEndpoint,
    sendWebhookAgain: async (tenant) => ({ deliveryId: (await makeDelivery(tenant, true)).id }),
  },
} satisfies AreaSamples;
