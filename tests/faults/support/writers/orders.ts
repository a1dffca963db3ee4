import { expect } from "vitest";
import { ApiError } from "../../../support/api.ts";
import { describeFirm, giveAddress } from "../../../support/billing.ts";
import { sqlOne } from "../../../support/database.ts";
import { orderInput } from "../../../support/marketplace.ts";
import { createDirectTenant } from "../../../support/orders.ts";
import { createStaff } from "../../../support/tenants.ts";
import type { Sender } from "../sender.ts";
import { type Writer, expectTold } from "./writer.ts";

const TOTALS = `select
  (select count(*)::int from marketplace_subscription where organisation_id = $1) as subscriptions,
  (select count(*)::int from invoice where organisation_id = $1) as invoices,
  (select sum(net_pence)::int from invoice where organisation_id = $1) as invoiced,
  (select sum(net_pence)::int from charge where organisation_id = $1) as charged`;

/** The billing job runs at every start, so it may have raised the invoice first. */
function unlessInvoiced(error: unknown): void {
  if (!(error instanceof ApiError && error.message.includes("no charge that is due"))) throw error;
}

/** Buys, and has each order invoiced before the next. */
export async function orders(sender: Sender): Promise<Writer> {
  const { client, customer } = await createDirectTenant();
  const admin = await createStaff("platform-admin");
  await describeFirm();
  await giveAddress(client);
  const invoice = () => admin.api.act("invoiceNow", { organisationId: client.id });
  let bought = 0;
  return {
    restMs: 100,
    async step() {
      const order = orderInput();
      await sender.write({ send: () => customer.api.act("buyProduct", order) });
      await sender.write({ send: () => invoice().catch(unlessInvoiced) });
      bought += 1;
    },
    async verify() {
      const totals = await sqlOne(TOTALS, [client.id]);
      expect(totals).toMatchObject({ subscriptions: bought, invoices: bought });
      expect(totals.invoiced).toBe(totals.charged);
      await expectTold(customer, "billing.issued", bought);
    },
  };
}
