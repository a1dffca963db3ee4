import type { Updateable } from "kysely";
import {
  ACTOR_NAME,
  type Caller,
  type CallerContext,
  type Context,
  type Row,
} from "#actions/common";
import { type Organisation, lockTrustedOrganisation } from "#actions/tenancy";
import { Refusal, refuseIf } from "#domain/common";
import { QUOTE_MOVES, type QuoteEventKind, type QuoteMove, quoteMoveProblem } from "#domain/quotes";
import { groupOf } from "#domain/tenancy";
import type { Tables } from "../generated/tables.ts";

export type Quote = Row<"quote">;
export type QuoteChanges = Updateable<Tables["quote"]>;

export interface LockedQuote {
  quote: Quote;
  client: Organisation;
}

export interface QuoteChange {
  quoteId: string;
  /** Null for a client, who has no use for a count of the edits. */
  version: number | null;
}

export function changeOf({ id, version }: Quote): QuoteChange {
  return { quoteId: id, version };
}

function canSee({ role, organisationId }: Caller, quote: Quote): boolean {
  if (role === "platform-admin") return true;
  if (groupOf(role) === "partner") return quote.organisation_id === organisationId;
  return quote.client_organisation_id === organisationId && quote.sent_at !== null;
}

function findQuote({ tx }: Context, id: string): Promise<Quote | undefined> {
  return tx.selectFrom("quote").selectAll().where("id", "=", id).executeTakeFirst();
}

/** A missing quote, someone else's and, to its client, one never sent get the same answer. */
async function loadQuote(context: CallerContext, id: string): Promise<Quote> {
  const quote = await findQuote(context, id);
  if (quote && canSee(context.caller, quote)) return quote;
  throw new Refusal("Quote not found.", "not-found");
}

/** The client's lock guards all of its quotes, so the quote is read again once that is held. */
export async function lockQuote(context: CallerContext, id: string): Promise<LockedQuote> {
  const { client_organisation_id: clientId } = await loadQuote(context, id);
  const client = await lockTrustedOrganisation(context, clientId);
  return { client, quote: await loadQuote(context, id) };
}

/** The same, for a move that must be made on the version that its maker saw. */
export async function lockSeenQuote(
  context: CallerContext,
  { quoteId, version }: { quoteId: string; version: number },
  move: QuoteMove,
): Promise<LockedQuote> {
  const locked = await lockQuote(context, quoteId);
  refuseIf(quoteMoveProblem(locked.quote, move));
  if (locked.quote.version === version) return locked;
  throw new Refusal("Someone has changed this quote since you opened it. Check it, and try again.");
}

export async function recordEvent(
  { tx, now }: Context,
  quote: Quote,
  kind: QuoteEventKind,
  note?: string | null,
): Promise<void> {
  await tx
    .insertInto("quote_event")
    .values({
      quote_id: quote.id,
      organisation_id: quote.client_organisation_id,
      kind,
      note,
      actor_name: ACTOR_NAME,
      created_at: now,
    })
    .execute();
}

/** The only way in which a quote's status changes. Its client must be locked. */
export async function moveQuote(
  context: Context,
  quote: Quote,
  move: QuoteMove,
  { note, ...changes }: QuoteChanges & { note?: string | null } = {},
): Promise<Quote> {
  refuseIf(quoteMoveProblem(quote, move));
  const moved = await context.tx
    .updateTable("quote")
    .set({
      ...changes,
      status: QUOTE_MOVES[move].to,
      version: quote.version + 1,
      updated_at: context.now,
    })
    .where("id", "=", quote.id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordEvent(context, moved, move, note);
  return moved;
}

/** Why the two sides can no longer deal. Both read it, so it names no other partner. */
export async function partiesProblem(
  { tx }: Context,
  { quote, client }: LockedQuote,
): Promise<string | undefined> {
  if (client.partnerId !== quote.organisation_id) {
    return `${quote.partner_name} no longer looks after ${quote.client_name}.`;
  }
  if (client.state !== "ORG_STATE_ACTIVE") return `${quote.client_name} is not active.`;
  const partner = await tx
    .selectFrom("organisation")
    .select("state")
    .where("id", "=", quote.organisation_id)
    .executeTakeFirstOrThrow();
  return partner.state === "ORG_STATE_ACTIVE" ? undefined : `${quote.partner_name} is not active.`;
}
