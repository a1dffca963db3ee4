import { sql } from "kysely";
import { ACTOR_NAME, type CallerContext, type Context, defineAction } from "#actions/common";
import { lockDeal } from "#actions/deals";
import { sellerFor } from "#actions/orders";
import { type Organisation, lockOwner } from "#actions/tenancy";
import { Refusal, plusDays, refuseIf } from "#domain/common";
import { dealQuoteProblem } from "#domain/deals";
import { startProblem } from "#domain/orders";
import {
  QUOTE_DAYS,
  type QuoteContent,
  createQuoteInput,
  editQuoteInput,
  expiryProblem,
  isUnsent,
  quoteIdInput,
} from "#domain/quotes";
import { loadLines, partyColumns, priceLines, storeLines, totalColumns } from "./lines.ts";
import {
  type Quote,
  changeOf,
  lockQuote,
  lockSeenQuote,
  moveQuote,
  partiesProblem,
  recordEvent,
} from "./records.ts";

type Terms = Pick<
  Quote,
  "billing_period" | "payment_option" | "requested_sub_start_date" | "expires_on" | "covering_note"
>;

function termsOf({ today }: Context, content: QuoteContent): Terms {
  const { startsOn } = content;
  const expiresOn = content.expiresOn ?? plusDays(today, QUOTE_DAYS.usual);
  const problem = expiryProblem(expiresOn, today) ?? (startsOn && startProblem(startsOn, today));
  if (problem) throw new Refusal(`${problem}.`, "invalid-input");
  return {
    billing_period: content.billingPeriod,
    payment_option: content.paymentOption,
    requested_sub_start_date: startsOn,
    expires_on: expiresOn,
    covering_note: content.coveringNote,
  };
}

async function nextNumber({ tx }: Context, partnerId: string): Promise<number> {
  const counter = await tx
    .insertInto("private.quote_counter")
    .values({ organisation_id: partnerId, last_number: 1 })
    .onConflict((conflict) =>
      conflict
        .column("organisation_id")
        .doUpdateSet({ last_number: sql<number>`quote_counter.last_number + 1` }),
    )
    .returning("last_number")
    .executeTakeFirstOrThrow();
  return counter.last_number;
}

async function checkDeal(context: CallerContext, id: string, client: Organisation): Promise<void> {
  const deal = await lockDeal(context, id);
  refuseIf(dealQuoteProblem(deal.status));
  if (deal.client_organisation_id === client.id) return;
  throw new Refusal(`The deal "${deal.deal_name}" is not with ${client.name}.`, "invalid-input");
}

export const createQuote = defineAction(createQuoteInput, async (context, input) => {
  const { tx, caller, now } = context;
  const client = await lockOwner(context, input.clientId, "quote");
  if (client.partnerId !== caller.organisationId) {
    throw new Refusal("A quote is for one of your clients.", "invalid-input");
  }
  if (input.dealId) await checkDeal(context, input.dealId, client);
  const seller = await sellerFor(context, client);
  const lines = await priceLines(context, input.lines, seller.tier);
  const quote = await tx
    .insertInto("quote")
    .values({
      ...termsOf(context, input),
      ...totalColumns(lines),
      ...(await partyColumns(context, client, seller)),
      organisation_id: seller.id,
      client_organisation_id: client.id,
      number: await nextNumber(context, seller.id),
      deal_id: input.dealId,
      created_by: caller.userId,
      created_by_name: ACTOR_NAME,
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await storeLines(context, quote, lines);
  await recordEvent(context, quote, "created");
  return changeOf(quote);
});

function whatAnEditUndoes({ status, approved_at }: Quote): string | undefined {
  if (approved_at) return "The approval no longer stands.";
  return status === "awaiting_approval" ? "The request for approval was taken back." : undefined;
}

export const editQuote = defineAction(editQuoteInput, async (context, input) => {
  const { quote, client } = await lockSeenQuote(context, input, "edited");
  refuseIf(await partiesProblem(context, { quote, client }));
  const seller = await sellerFor(context, client);
  const lines = await priceLines(
    context,
    input.lines,
    seller.tier,
    await loadLines(context, quote),
  );
  const edited = await moveQuote(context, quote, "edited", {
    ...termsOf(context, input),
    ...totalColumns(lines),
    ...(await partyColumns(context, client, seller)),
    approved_at: null,
    note: whatAnEditUndoes(quote),
  });
  await storeLines(context, edited, lines);
  return changeOf(edited);
});

export const deleteQuote = defineAction(quoteIdInput, async (context, { quoteId }) => {
  const { quote } = await lockQuote(context, quoteId);
  if (!isUnsent(quote.status)) throw new Refusal("A quote that has been sent cannot be deleted.");
  await context.tx.deleteFrom("quote").where("id", "=", quote.id).execute();
  return changeOf(quote);
});
