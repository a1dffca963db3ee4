import { max } from "date-fns/max";
import { formatDateTime } from "#domain/common";
import type { WebhookDeliveriesSubscription } from "./deliveries.generated.ts";
import type { WebhookEndpointsSubscription } from "./endpoints.generated.ts";

export type Endpoint = WebhookEndpointsSubscription["webhook_endpoint"][number];
export type Delivery = WebhookDeliveriesSubscription["webhook_delivery"][number];

export interface NewSecret {
  endpointId: string;
  secret: string;
}

/** A message also waits for its endpoint's rest to end. */
export function nextTryOf({ next_attempt_at: due, endpoint }: Delivery): string | undefined {
  return due ? formatDateTime(max([due, endpoint?.resting_until ?? due])) : undefined;
}

export function answerOf({ status_code: status, attempts }: Delivery): string | undefined {
  if (attempts === 0) return undefined;
  return status === null ? "No answer" : String(status);
}
