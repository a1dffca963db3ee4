import { WEBHOOK_EVENTS } from "#domain/webhooks";
import type { Demo } from "./demo.ts";

/** It is off, so the demo calls nothing and its log is empty. */
export async function seedWebhooks(demo: Demo): Promise<void> {
  const endpoint = {
    name: "Service desk",
    url: "https://desk.example.com/hooks/gatehouse",
    events: [...WEBHOOK_EVENTS],
    isEnabled: false,
  };
  await demo.act("partner@demo.test", "addWebhookEndpoint", endpoint, 2);
}
