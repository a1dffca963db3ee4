import { type CallerContext, type Context, type Row, refuseImpersonator } from "#actions/common";
import { Refusal } from "#domain/common";

export type Endpoint = Row<"webhook_endpoint">;
export type Delivery = Row<"webhook_delivery">;

/** An endpoint carries clients' data out of the portal, long after an impersonation has ended. */
export function requireInPerson({ caller }: CallerContext): void {
  refuseImpersonator(caller, "manage webhooks");
}

/** For the sender, which has no caller. An endpoint is always locked before its deliveries. */
export function lockTrustedEndpoint({ tx }: Context, id: string): Promise<Endpoint | undefined> {
  return tx
    .selectFrom("webhook_endpoint")
    .selectAll()
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/** Answers "not found" alike for a missing endpoint and another partner's. */
export async function lockEndpoint(context: CallerContext, id: string): Promise<Endpoint> {
  requireInPerson(context);
  const endpoint = await lockTrustedEndpoint(context, id);
  if (endpoint?.organisation_id === context.caller.organisationId) return endpoint;
  throw new Refusal("That endpoint was not found.", "not-found");
}

export const FRESH_START = { failing_since: null, resting_until: null };

/** `because` is given when the portal does it, and not a person. */
export async function turnOff({ tx }: Context, { id }: Endpoint, because?: string): Promise<void> {
  await tx
    .updateTable("webhook_endpoint")
    .set({ ...FRESH_START, is_enabled: false, turned_off_because: because ?? null })
    .where("id", "=", id)
    .execute();
  await tx
    .updateTable("webhook_delivery")
    .set({ state: "cancelled", next_attempt_at: null, failure: "The endpoint was turned off." })
    .where("endpoint_id", "=", id)
    .where("state", "=", "pending")
    .execute();
}
