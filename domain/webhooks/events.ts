/** What an endpoint can ask for. Triggers in the webhooks migration record them. */
export const WEBHOOK_EVENTS = [
  "project.stage_changed",
  "findings.new_critical",
  "readiness.changed",
] as const;

export const TEST_EVENT = "endpoint.test";

export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];
export type EventList = WebhookEvent[];

const LABELS: Record<string, string> = {
  "project.stage_changed": "Stage change",
  "findings.new_critical": "New critical findings",
  "readiness.changed": "Readiness change",
  [TEST_EVENT]: "Test",
};

export const EVENT_DESCRIPTIONS: Record<WebhookEvent, string> = {
  "project.stage_changed": "A project begins, or moves to another stage.",
  "findings.new_critical": "A scan finds some, or a tester publishes one.",
  "readiness.changed": "One of the five controls gets better or worse.",
};

export function eventLabel(event: string): string {
  return LABELS[event] ?? event;
}
