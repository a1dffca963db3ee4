import { describe, expect, test } from "vitest";
import { perform } from "#actions";
import { type CallerContext, transact } from "#actions/common";
import { reviewQuotes } from "#actions/quotes";
import { type Day, dayOf, plusDays } from "#domain/common";
import { Api } from "../support/api.ts";
import { publishChange } from "../support/catalogue.ts";
import { sql, sqlOne, whileHolding } from "../support/database.ts";
import { dealAt } from "../support/deals.ts";
import { mailTo } from "../support/mailbox.ts";
import { chargesOf, createDirectTenant, onDay } from "../support/orders.ts";
import { projectTypesOf, subscriptionsOf } from "../support/orders.ts";
import { ARRANGEMENT, quoteLine, quoteRow, seen } from "../support/quotes.ts";
import { dearQuote, draftQuote, sentQuote, submittedQuote } from "../support/quotes.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type Tenant, type TestUser, createTenant, withNewClient } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { admin, customer, partnerAdmin, tenant } from "./support/cast.ts";

const { sales } = tenant;
const today = dayOf(new Date());
const reason = "The budget has gone";
const training = await quoteLine();

interface Named {
  quoteId: string;
}

const accept = (user: TestUser, { quoteId }: Named, purchaseOrder?: string) =>
  user.api.act("acceptQuote", { quoteId, purchaseOrder });

const statusOf = async (quote: Named) => (await quoteRow(quote)).status;

const linesOf = ({ quoteId }: Named) =>
  sql("select * from quote_product where quote_id = $1 order by position", [quoteId]);

const readBy = (user: TestUser, table: string, { quoteId }: Named, fields = "id") =>
  user.api.rows(table, { [table === "quote" ? "id" : "quote_id"]: { _eq: quoteId } }, fields);

const eventsMailedTo = async ({ email }: TestUser) =>
  (await mailTo(email)).map(({ event }) => event);

function as<Result>(user: TestUser, day: Day, work: (context: CallerContext) => Promise<Result>) {
  const { id: userId, role, organisationId } = user;
  const caller = { userId, role, organisationId, reach: [organisationId] };
  const now = new Date(`${day}T12:00:00Z`);
  return transact(borrowedRuntime(), { cause: "test", caller, now }, work);
}

const review = ({ client }: Tenant, day: Day) =>
  onDay(day, (context) => reviewQuotes.run(context, { organisationId: client.id }));

describe("a draft", () => {
  test("is numbered for its partner, and a deleted one's number is not given again", async () => {
    const own = await createTenant();
    const [first, second] = await Promise.all([draftQuote(own), draftQuote(own)]);
    const rows = [await quoteRow(first), await quoteRow(second)];
    expect(rows.map(({ number }) => number).sort()).toEqual([1, 2]);
    expect(rows[0]?.expires_on).toBe(plusDays(today, 30));
    for (const { quoteId } of [first, second]) await own.sales.api.act("deleteQuote", { quoteId });
    expect((await quoteRow(await draftQuote(own))).number).toBe(3);
  });

  test("takes its costs from the catalogue, whatever the request says", async () => {
    const [honest] = await linesOf(await draftQuote(tenant));
    const lines = [{ ...training, costPence: 1, catalogueCostPence: 1, setupFeePence: 1 }];
    const [line] = await linesOf(await draftQuote(tenant, { lines }));
    expect(line).toMatchObject({ cost_pence: honest?.cost_pence, setup_fee_pence: 0 });
    expect(line?.monthly_retail_price).toBe(Math.trunc(training.retailPence / 12));
  });

  test.each([
    [{ lines: [{ ...training, handle: "nothing" }] }, "has no product"],
    [{ lines: [{ ...training, quantity: 0 }] }, "is sold for"],
    [{ expiresOn: plusDays(today, -2) }, "expiry date has passed"],
    [{ startsOn: plusDays(today, 400) }, "Choose a start date"],
    [{ clientId: tenant.partner.id }, "one of your clients"],
  ])("is refused for %j", async (more, message) => {
    await expect(draftQuote(tenant, more)).rejects.toThrow(message);
  });

  test("refuses a colleague's stale edit, and a send of what was not seen", async () => {
    const draft = await draftQuote(tenant);
    const edit = { ...draft, ...ARRANGEMENT, lines: [training] };
    await partnerAdmin.api.act("editQuote", { ...edit, coveringNote: "First" });
    await expect(sales.api.act("editQuote", edit)).rejects.toThrow("Someone has changed");
    await expect(sales.api.act("sendQuote", draft)).rejects.toThrow("Someone has changed");
    expect((await quoteRow(draft)).covering_note).toBe("First");
  });

  test("cannot be sent once its costs have moved, while a sent quote keeps them", async () => {
    const own = await createTenant();
    const [draft, sent] = [await draftQuote(own), await sentQuote(own)];
    await sql("update organisation set tier = 'tier-3' where id = $1", [own.partner.id]);
    await expect(own.sales.api.act("sendQuote", draft)).rejects.toThrow(/your cost was £.* now £/);

    const { cost_pence } = await quoteRow(sent);
    const withdrawnFromSale = as(own.customer, today, async (context) => {
      await publishChange(context, "training", () => null);
      await perform(context, "acceptQuote", { quoteId: sent.quoteId });
      const price = await context.tx
        .selectFrom("subscription_price")
        .selectAll()
        .where("organisation_id", "=", own.partner.id)
        .executeTakeFirstOrThrow();
      throw new Error(`${price.retail_pence} ${price.cost_pence}`);
    });
    await expect(withdrawnFromSale).rejects.toThrow(`${training.retailPence} ${cost_pence}`);
  });

  test("cannot hold fast-track, nor be accepted with it, once its flag is off", async () => {
    const lines = [await quoteLine("cyber-essentials-plus-fast-track")];
    const [draft, { quoteId }] = [
      await draftQuote(tenant, { lines }),
      await sentQuote(tenant, { lines }),
    ];
    const withoutFlag = (user: TestUser, name: "sendQuote" | "acceptQuote", input: object) =>
      as(user, today, async (context) => {
        const flags = context.tx.updateTable("feature_flag").where("id", "=", "fast-track");
        await flags.set({ enabled: false }).execute();
        await perform(context, name, input);
        throw new Error("It went ahead");
      });
    await expect(withoutFlag(sales, "sendQuote", draft)).rejects.toThrow("not on sale");
    await expect(withoutFlag(customer, "acceptQuote", { quoteId })).rejects.toThrow(
      "no longer on sale",
    );
  });
});

describe("approval", () => {
  test("is needed outside the range, is voided by an edit, and is hidden from the client", async () => {
    const own = await withNewClient(tenant);
    const dear = await dearQuote(own);
    await expect(sales.api.act("sendQuote", dear)).rejects.toThrow("above the tier's range");
    const approve = async (draft: typeof dear) => {
      const submitted = seen(await sales.api.act("submitQuote", { ...draft, note: "Secret" }));
      return seen(await admin.api.act("approveQuote", submitted));
    };
    const lines = [{ ...training, retailPence: training.retailPence * 3 }];
    const edit = { ...(await approve(dear)), ...ARRANGEMENT, lines };
    const edited = seen(await sales.api.act("editQuote", edit));
    await expect(sales.api.act("sendQuote", edited)).rejects.toThrow("needs approval first");

    const approved = await approve(edited);
    for (const table of ["quote", "quote_product", "quote_event"]) {
      expect(await readBy(own.customer, table, approved)).toEqual([]);
    }
    expect((await own.customer.api.fetch(`/api/quotes/${dear.quoteId}/quote.pdf`)).status).toBe(
      404,
    );
    await expect(accept(own.customer, approved)).rejects.toThrow("Quote not found");

    await sales.api.act("sendQuote", approved);
    expect(await readBy(own.customer, "quote_event", approved, "kind")).toEqual([{ kind: "sent" }]);
    expect(await eventsMailedTo(own.customer)).toEqual(["quote.sent"]);
  });

  test.each([
    ["quote", "cost_pence tier approved_at version deal_id"],
    ["quote_product", "cost_pence catalogue_cost_pence monthly_partner_price is_bespoke"],
  ])("a client cannot select from %s any of %s", async (table, columns) => {
    for (const column of columns.split(" ")) {
      await expect(customer.api.rows(table, {}, column)).rejects.toThrow("not found");
    }
  });

  test("sets the cost of bespoke work and of nothing else", async () => {
    const handle = "penetration-testing-web";
    const lines = [await quoteLine(handle, 5), training];
    const submitted = seen(await sales.api.act("submitQuote", await draftQuote(tenant, { lines })));
    const approve = (costed: string) =>
      admin.api.act("approveQuote", {
        ...submitted,
        costs: [{ handle: costed, costPence: 123_400 }],
      });
    await expect(approve("training")).rejects.toThrow("not bespoke");
    await sales.api.act("sendQuote", seen(await approve(handle)));
    const [bespoke, usual] = await linesOf(submitted);
    expect(bespoke?.cost_pence).toBe(123_400);
    expect((await quoteRow(submitted)).cost_pence).toBe(123_400 + Number(usual?.cost_pence));
  });

  test("can be refused, with a reason that the seller is told", async () => {
    const submitted = await submittedQuote(tenant);
    const returned = seen(await admin.api.act("returnQuote", { ...submitted, reason }));
    await expect(sales.api.act("sendQuote", returned)).rejects.toThrow("needs approval first");
    expect((await mailTo(sales.email)).at(-1)?.body).toContain(reason);
  });
});

describe("acceptance", () => {
  /** Starts the requests while the client is locked, so that they meet at its lock. */
  async function together({ client }: Tenant, ...requests: (() => Promise<unknown>)[]) {
    let outcomes: Promise<PromiseSettledResult<unknown>[]> | undefined;
    const lock = "select from organisation where id = $1 for no key update";
    await whileHolding(lock, [client.id], async (pid) => {
      outcomes = Promise.allSettled(requests.map((request) => request()));
      const stalled = "select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))";
      await waitFor("a request to stall", async () => (await sql(stalled, [pid])).length > 0);
    });
    return ((await outcomes) ?? []).filter(({ status }) => status === "fulfilled").length;
  }

  test("buys once however often it is clicked, and wins the deal", async () => {
    const own = await withNewClient(tenant);
    const { dealId } = await dealAt(own, "approved");
    await expect(draftQuote(own, { dealId })).rejects.toThrow("is not with");
    const link = "update deal_registration set client_organisation_id = $1 where id = $2";
    await sql(link, [own.client.id, dealId]);
    const quote = await sentQuote(own, { dealId, lines: [await quoteLine("cyber-essentials")] });
    const click = () => accept(own.customer, quote, "PO-77");
    expect(await together(own, click, click)).toBe(2);

    const [subscription, ...others] = await subscriptionsOf(own.client);
    expect(others).toEqual([]);
    expect(await projectTypesOf(own.client)).toEqual(["cyber-essentials"]);
    const deal = await sqlOne("select status from deal_registration where id = $1", [dealId]);
    expect(deal.status).toBe("won");
    const { cost_pence, purchase_order } = await quoteRow(quote);
    expect(purchase_order).toBe("PO-77");
    expect(await chargesOf(String(subscription?.id))).toMatchObject([
      { organisation_id: tenant.partner.id, net_pence: cost_pence, purchase_order: null },
    ]);
  });

  test("puts a direct customer's purchase order on its own charge", async () => {
    const direct = await createDirectTenant();
    await accept(direct.board, await sentQuote(direct, { startsOn: plusDays(today, 60) }), "PO-1");
    const [subscription] = await subscriptionsOf(direct.client);
    expect(await chargesOf(String(subscription?.id))).toMatchObject([
      {
        organisation_id: direct.client.id,
        net_pence: training.retailPence,
        purchase_order: "PO-1",
      },
    ]);
  });

  test.each(["decline", "withdraw", "expire"] as const)(
    "and a rush to %s leave one outcome",
    async (rival) => {
      const own = await withNewClient(tenant);
      const { quoteId } = await sentQuote(own);
      const rivals = {
        decline: () => own.board.api.act("declineQuote", { quoteId, reason }),
        withdraw: () => sales.api.act("withdrawQuote", { quoteId, reason }),
        expire: () => review(own, plusDays(today, 31)),
      };
      await together(own, rivals[rival], () => accept(own.customer, { quoteId }));
      const isAccepted = (await statusOf({ quoteId })) === "accepted";
      expect(await subscriptionsOf(own.client)).toHaveLength(isAccepted ? 1 : 0);
      expect(await readBy(own.customer, "quote_event", { quoteId })).toHaveLength(2);
    },
  );

  test("is not for an impersonator, nor is declining", async () => {
    const { quoteId } = await sentQuote(tenant);
    const grant = { loginName: customer.email, reason: "Helping by phone", minutes: "15" };
    const { grantId } = await partnerAdmin.api.act("startImpersonation", grant);
    const api = new Api(partnerAdmin.token, { "x-gatehouse-impersonation": grantId });
    await expect(api.act("acceptQuote", { quoteId })).rejects.toThrow("acting as someone else");
    await expect(api.act("declineQuote", { quoteId, reason })).rejects.toThrow("acting as someone");
  });
});

describe("an open quote", () => {
  test("is reminded of once, cannot be accepted after its last day, and then expires", async () => {
    const own = await withNewClient(tenant);
    const { quoteId } = await sentQuote(own);
    for (const days of [26, 27, 30]) await review(own, plusDays(today, days));
    const late = plusDays(today, 31);
    await expect(
      as(own.customer, late, (context) => perform(context, "acceptQuote", { quoteId })),
    ).rejects.toThrow("expired after");
    expect(await statusOf({ quoteId })).toBe("sent");
    await review(own, late);
    expect(await statusOf({ quoteId })).toBe("expired");
    expect(await eventsMailedTo(own.board)).toEqual([
      "quote.sent",
      "quote.expiring",
      "quote.closed",
    ]);
  });

  test("ends when its client moves, and the new partner reads none of it", async () => {
    const [own, rival] = [await withNewClient(tenant), await createTenant()];
    const [sent, waiting] = [await sentQuote(own), await submittedQuote(own)];
    const move = { organisationId: own.client.id, partner: rival.partner.id, reason: "Sold" };
    await admin.api.act("moveClient", move);
    await expect(accept(own.customer, sent)).rejects.toThrow(/no longer looks after|withdrawn/);
    for (const table of ["quote", "quote_product", "quote_event"]) {
      expect(await readBy(rival.partnerAdmin, table, sent)).toEqual([]);
    }
    expect((await rival.sales.api.fetch(`/api/quotes/${sent.quoteId}/quote.pdf`)).status).toBe(404);
    await waitFor("the quote to close", async () => (await statusOf(sent)) === "expired");
    expect(await statusOf(waiting)).toBe("draft");
  });

  test("ends when its partner is made inactive", async () => {
    const own = await createTenant();
    const { quoteId } = await sentQuote(own);
    await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [
      own.partner.id,
    ]);
    await expect(
      as(own.customer, today, (context) => perform(context, "acceptQuote", { quoteId })),
    ).rejects.toThrow(/is not active|withdrawn/);
    await waitFor("the quote to close", async () => (await statusOf({ quoteId })) === "expired");
  });
});
