import { sql } from "kysely";
import { type Context, takeLock } from "#actions/common";
import { refuseIf } from "#domain/common";
import { type Usage, whyLapsed, whyOverQuantity } from "#domain/subscriptions";

/** What an organisation may use of a service today, and what it does. */
export async function usageOf(
  { tx, today }: Context,
  organisationId: string,
  service: string,
): Promise<Usage> {
  const { rows } = await sql<Usage>`
    select
      ${service}::text as service, count(*) > 0 as "isActive",
      case when bool_or(quantity is null) then null else coalesce(sum(quantity), 0)::integer end
        as allowed,
      private.used_quantity(${organisationId}, ${service}, ${today}) as used
    from private.subscriptions_on(${today})
    where organisation_id = ${organisationId} and m_product_handle = ${service}`.execute(tx);
  return rows[0] as Usage;
}

/** The same, and nobody else can use more until this transaction ends, whatever their project. */
export async function lockUsage(
  context: Context,
  organisationId: string,
  service: string,
): Promise<Usage> {
  await takeLock(context, `usage ${organisationId} ${service}`);
  return usageOf(context, organisationId, service);
}

export async function isSubscribed(
  { tx, today }: Pick<Context, "tx" | "today">,
  organisationId: string,
  service: string,
): Promise<boolean> {
  const { rows } = await sql`
    select 1 from private.subscriptions_on(${today})
    where organisation_id = ${organisationId} and m_product_handle = ${service}`.execute(tx);
  return rows.length > 0;
}

export async function requireSubscribed(
  context: Pick<Context, "tx" | "today">,
  organisationId: string,
  service: string,
): Promise<void> {
  if (!(await isSubscribed(context, organisationId, service))) refuseIf(whyLapsed(service));
}

/** Call it after using more of a service. Its refusal undoes that, with the transaction. */
export async function requireWithinQuantity(
  context: Context,
  organisationId: string,
  service: string,
): Promise<void> {
  const usage = await lockUsage(context, organisationId, service);
  refuseIf(usage.isActive ? whyOverQuantity(usage) : whyLapsed(service));
}
