import { offeredProduct } from "#actions/catalogue";
import { type CallerContext, callerName, defineAction, refuseImpersonator } from "#actions/common";
import { type Seller, sellerFor } from "#actions/orders";
import { requireFlag } from "#actions/platform";
import { type Organisation, lockOwner } from "#actions/tenancy";
import { needsNoOrder, readAnswers } from "#domain/catalogue";
import { Refusal, refuseIf } from "#domain/common";
import {
  type OrderDetails,
  buyProductInput,
  changedPriceProblem,
  payablePence,
  requestSubscriptionInput,
} from "#domain/marketplace";
import { lineFor, linesProblem, startProblem } from "#domain/orders";
import { arrangementFor } from "#domain/pricing";
import { announcePlaced, announceRequested } from "./news.ts";
import { type Request, outcomeOf, placeRequest } from "./records.ts";

function sentBefore({ tx, caller }: CallerContext, key: string): Promise<Request | undefined> {
  return tx
    .selectFrom("subscription_request")
    .selectAll()
    .where("organisation_id", "=", caller.organisationId)
    .where("request_key", "=", key)
    .executeTakeFirst();
}

interface Parties {
  holder: Organisation;
  seller: Seller;
  isPurchase: boolean;
}

/** Prices the product from the catalogue, and keeps that price. */
async function record(
  context: CallerContext,
  { holder, seller, isPurchase }: Parties,
  input: OrderDetails,
): Promise<Request> {
  const { tx, caller, now, today } = context;
  const product = await offeredProduct(context, input.handle);
  if (needsNoOrder(product)) throw new Refusal(`${product.name} is free, and needs no order.`);
  refuseIf(startProblem(input.startsOn, today));
  const answers = readAnswers(product, input.answers);
  const line = { ...lineFor(product, input.quantity, seller.tier), answers };
  refuseIf(linesProblem([line]));
  const price = payablePence(line, seller.isDirect);
  refuseIf(changedPriceProblem(input.shownPence ?? null, price + line.setupFeePence));
  const { billingPeriod, paymentOption } = arrangementFor(product.term, input);
  return tx
    .insertInto("subscription_request")
    .values({
      organisation_id: caller.organisationId,
      request_key: input.key,
      holder_id: holder.id,
      holder_name: holder.name,
      seller_id: seller.id,
      is_purchase: isPurchase,
      status: "requested",
      product_handle: line.handle,
      product_name: line.name,
      term: line.term,
      unit: line.unit,
      quantity: line.quantity,
      answers: JSON.stringify(answers),
      is_bespoke: product.isBespoke,
      line: JSON.stringify(line),
      asked_pence: price,
      price_pence: price,
      setup_fee_pence: line.setupFeePence,
      billing_period: billingPeriod,
      payment_option: paymentOption,
      starts_on: input.startsOn,
      purchase_order: input.purchaseOrder,
      requested_by_id: caller.userId,
      requested_by_name: await callerName(context),
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export const requestSubscription = defineAction(
  requestSubscriptionInput,
  async (context, input) => {
    await requireFlag(context, "new-marketplace");
    const holder = await lockOwner(context, input.organisationId, "subscription");
    const earlier = await sentBefore(context, input.key);
    if (earlier) return outcomeOf(context, earlier);

    const seller = await sellerFor(context, holder);
    if (seller.payerId !== context.caller.organisationId) {
      throw new Refusal(`${holder.name} pays the firm itself, so it must agree. Send it a quote.`);
    }
    const request = await record(context, { holder, seller, isPurchase: false }, input);
    await announceRequested(context, request);
    return outcomeOf(context, request);
  },
);

export const buyProduct = defineAction(buyProductInput, async (context, input) => {
  refuseImpersonator(context.caller, "place an order");
  const holder = await lockOwner(context, context.caller.organisationId, "subscription");
  const earlier = await sentBefore(context, input.key);
  if (earlier) return outcomeOf(context, earlier);

  const seller = await sellerFor(context, holder);
  if (!seller.isDirect) throw new Refusal(`You buy through ${seller.name}. Ask it for a quote.`);
  const request = await record(context, { holder, seller, isPurchase: true }, input);
  if (request.is_bespoke) {
    await announceRequested(context, request);
    return outcomeOf(context, request);
  }
  const placed = await placeRequest(context, { request, holder }, input.payBy);
  // A card order is news only once it is paid.
  if (input.payBy === "invoice") await announcePlaced(context, placed);
  return outcomeOf(context, placed);
});
