import type { DisplayStatus } from "#domain/common";

export const DELIVERY_STATES = {
  pending: { label: "Waiting", colour: "blue" },
  delivered: { label: "Delivered", colour: "green" },
  failed: { label: "Failed", colour: "red" },
  cancelled: { label: "Cancelled", colour: "grey" },
} satisfies Record<string, DisplayStatus>;

export type DeliveryState = keyof typeof DELIVERY_STATES;

export function deliveryStatus(delivery: {
  state: DeliveryState;
  failure: string | null;
}): DisplayStatus {
  const isRetrying = delivery.state === "pending" && delivery.failure !== null;
  return isRetrying ? { label: "Retrying", colour: "orange" } : DELIVERY_STATES[delivery.state];
}

export function endpointStatus(endpoint: {
  is_enabled: boolean;
  turned_off_because: string | null;
  failing_since: Date | string | null;
}): DisplayStatus {
  if (endpoint.turned_off_because) return { label: "Turned off", colour: "red" };
  if (!endpoint.is_enabled) return { label: "Off", colour: "grey" };
  return endpoint.failing_since
    ? { label: "Failing", colour: "orange" }
    : { label: "On", colour: "green" };
}
