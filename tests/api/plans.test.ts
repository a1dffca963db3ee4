import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { perform } from "#actions";
import { liveProduct } from "#actions/catalogue";
import { sellerFor } from "#actions/orders";
import { handlers } from "#actions/plans";
import type { Product } from "#domain/catalogue";
import { type Day, plusDays } from "#domain/common";
import { lineFor } from "#domain/orders";
import { instalment, shareOf } from "#domain/pricing";
import { REASON, today } from "../support/assessments.ts";
import { invoiceFor } from "../support/billing.ts";
import { publishChange } from "../support/catalogue.ts";
import { sql, whileHolding } from "../support/database.ts";
import { mailTo } from "../support/mailbox.ts";
import { EXTERNAL, chargesOf, createDirectTenant, onDay, sold } from "../support/orders.ts";
import { projectTypesOf, subscriptionsOf } from "../support/orders.ts";
import { actOn, asUserOn, periodsOf, servicesOf } from "../support/plans.ts";
import { subscribe } from "../support/subscriptions.ts";
import { type Tenant, createStaff, createTenant, withNewClient } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";

// Years ahead, so that the product's own hourly jobs leave these alone.
const START = "2041-01-01";
const MONTHLY = { billingPeriod: "MONTHLY", paymentOption: "Monthly" } as const;
const INSTALMENTS = { paymentOption: "Monthly" } as const;

const [home, rival, direct, admin] = await Promise.all([
  createTenant(),
  createTenant(),
  createDirectTenant(),
  createStaff("platform-admin"),
]);
const { partnerAdmin } = home;

async function selling(sale: Parameters<typeof sold>[2] = {}, handle = "training", to = home) {
  const tenant = await withNewClient(to);
  const { subscriptionId } = await sold(tenant.client, handle, { on: START, ...sale });
  return { ...tenant, subscriptionId, it: { subscriptionId } };
}

function listed(quantity: number, { partner }: Tenant = home) {
  return onDay(undefined, async (context) => {
    const { tier } = await sellerFor(context, { ...partner, partnerId: null });
    return lineFor(await liveProduct(context, "training"), quantity, tier);
  });
}

const amountsOf = async (id: string) => (await chargesOf(id)).map((charge) => charge.net_pence);

function runJob(name: string, day: Day, organisationId: string) {
  const job = handlers.jobs.find((each) => each.name === name);
  return onDay(day, async (context) => job?.run(context, { organisationId }));
}

/** Scanning for 10 addresses, with a project to hold targets. */
async function scanning(sale: Parameters<typeof sold>[2]) {
  const bought = await selling(sale, EXTERNAL);
  const use = (range: string) =>
    sql(
      `insert into scan_target (project_id, organisation_id, kind, value, address_count, ownership_token, created_at)
       select id, organisation_id, 'range', $2, 8, 'token', now() from project where organisation_id = $1`,
      [bought.client.id, range],
    );
  return { ...bought, use };
}

const [ten, twenty] = await Promise.all([listed(10), listed(20)]);

test("the list gives each status, and services that belong to no sale", async () => {
  const { client, customer } = await withNewClient(home);
  for (const [quantity, days] of [
    [1, 1],
    [2, 0],
    [3, -300],
    [4, -400],
  ] as const) {
    await sold(client, "training", { quantity, on: plusDays(today(), days) });
  }
  await subscribe(client.id);
  const rows = await customer.api.rows("subscription_summary", {}, "quantity status");
  expect(Object.fromEntries(rows.map((row) => [row.quantity, row.status]))).toEqual({
    1: "upcoming",
    2: "active",
    3: "ending",
    4: "lapsed",
    null: "active",
  });
});

describe("a grant", () => {
  const grantTo = ({ client }: Tenant) => ({
    organisationId: client.id,
    key: randomUUID(),
    handle: "training",
    quantity: 10,
    pricing: "free",
    startsOn: START,
    billingPeriod: "ANNUALLY",
    paymentOption: "Upfront",
    reason: REASON,
  });

  test("is made once by a double click, and only the firm reads its reason", async () => {
    const tenant = await withNewClient(home);
    const input = grantTo(tenant);
    const grant = () => actOn(START, admin, "grantSubscription", input);
    const [first, second] = await Promise.all([grant(), grant()]);
    expect(second).toEqual(first);
    expect(await amountsOf(first.subscriptionId)).toEqual([]);
    expect(await mailTo(tenant.customer.email)).toHaveLength(1);
    await expect(tenant.customer.api.rows("subscription_event", {}, "reason")).rejects.toThrow();
    const elsewhere = { ...input, organisationId: home.client.id };
    await expect(actOn(START, admin, "grantSubscription", elsewhere)).rejects.toThrow("key");
  });

  test.each([
    [{ pricing: "catalogue", statedPence: 1 }, ten.costPence],
    [{ pricing: "stated", statedPence: 12_345 }, 12_345],
  ])("of %o is charged to the partner", async (pricing, net_pence) => {
    const input = { ...grantTo(home), ...pricing };
    const { subscriptionId } = await actOn(START, admin, "grantSubscription", input);
    const organisation_id = home.partner.id;
    expect(await chargesOf(subscriptionId)).toMatchObject([{ organisation_id, net_pence }]);
  });

  test("with no sale can be ended and extended", async () => {
    const { client, customer } = await withNewClient(home);
    await subscribe(client.id);
    const standing = () => customer.api.rows("subscription_summary", {}, "id ends_on is_cancelled");
    const it = { subscriptionId: String((await standing())[0]?.id), reason: REASON };
    await admin.api.act("endSubscription", { ...it, lastDay: today(), creditsUnused: false });
    expect(await standing()).toMatchObject([{ ends_on: today(), is_cancelled: true }]);
    const extend = (lastDay: Day) => admin.api.act("extendSubscription", { ...it, lastDay });
    await expect(extend(today())).rejects.toThrow("Choose a last day from");
    await extend(plusDays(today(), 400));
    expect(await standing()).toMatchObject([{ is_cancelled: false }]);
  });
});

describe("a renewal", () => {
  const NEXT = { quantity: 10, paymentOption: "Upfront" };

  test("follows on at today's cost with the mark-up kept, once", async () => {
    const { it, client } = await selling({ line: { costPence: 1000, retailPence: 1350 } });
    const renew = (day: Day, more = {}) =>
      actOn(day, partnerAdmin, "renewSubscription", { ...it, ...NEXT, ...more });
    await expect(renew("2041-10-01")).rejects.toThrow("from 02/10/2041");
    await expect(renew("2041-10-02", { statedPence: 1 })).rejects.toThrow("Your role");
    await expect(renew("2041-10-02", { shownPence: 1 })).rejects.toThrow("not what was shown");
    const [first, second] = await Promise.all([renew("2041-10-02"), renew("2041-10-02")]);
    expect(second).toEqual(first);
    expect(await subscriptionsOf(client)).toHaveLength(2);
    expect(await periodsOf(first.subscriptionId)).toMatchObject([
      {
        first_day: "2042-01-01",
        cost_pence: ten.costPence,
        retail_pence: shareOf(ten.costPence, 135, 100),
      },
    ]);
  });

  test("can be called off with its charges, and made again", async () => {
    const { it } = await selling();
    const renew = () => actOn("2041-12-01", partnerAdmin, "renewSubscription", { ...it, ...NEXT });
    const first = await renew();
    await actOn("2041-12-01", partnerAdmin, "cancelSubscription", first);
    for (const rowsOf of [chargesOf, servicesOf, periodsOf]) {
      expect(await rowsOf(first.subscriptionId)).toEqual([]);
    }
    expect(await renew()).not.toEqual(first);
  });

  test.each([
    [EXTERNAL, 1],
    ["cyber-essentials", 2],
  ])("of %s after a lapse starts today, and leaves %i projects", async (handle, projects) => {
    const { it, client, customer } = await selling({}, handle, direct);
    const next = await actOn("2042-03-01", customer, "renewSubscription", { ...it, ...NEXT });
    expect(await chargesOf(next.subscriptionId)).toMatchObject([
      { organisation_id: client.id, bill_on: "2042-03-01" },
    ]);
    expect(await projectTypesOf(client)).toHaveLength(projects);
  });

  test("is asked for by a resold client, who is shown no price", async () => {
    const { it, client, customer } = await selling();
    const preview = actOn("2041-12-01", customer, "previewRenewal", { ...it, quantity: 10 });
    await expect(preview).rejects.toThrow("Your partner manages");
    await actOn("2041-12-01", customer, "askToRenew", it);
    await expect(actOn("2041-12-07", customer, "askToRenew", it)).rejects.toThrow("after a week");
    const subjects = (await mailTo(partnerAdmin.email)).map(({ subject }) => subject);
    expect(subjects.filter((each) => each.startsWith(`${client.name} asks`))).toHaveLength(1);
  });

  test("is not for someone who is acting as the customer", async () => {
    const { it, customer } = await selling({}, "training", direct);
    const renewal = asUserOn("2041-12-01", customer, (context) => {
      const caller = { ...context.caller, impersonatorId: admin.id };
      return perform({ ...context, caller }, "renewSubscription", { ...it, ...NEXT });
    });
    await expect(renewal).rejects.toThrow("while acting as someone else");
  });

  test.each([
    ["is no longer in the catalogue", () => null],
    ["is priced for each sale", (product: Product) => ({ ...product, isBespoke: true })],
  ])("of what %s needs the firm to state a price", async (cause, change) => {
    const { it } = await selling();
    const trial = asUserOn("2041-12-01", admin, async (context) => {
      await publishChange(context, "training", change);
      const renew = (more = {}) =>
        perform(context, "renewSubscription", { ...it, ...NEXT, ...more });
      await expect(renew()).rejects.toThrow(cause);
      const { subscriptionId } = await renew({ statedPence: 777 });
      const charges = context.tx.selectFrom("charge").select("net_pence");
      expect(await charges.where("subscription_id", "=", subscriptionId).execute()).toEqual([
        { net_pence: 777 },
      ]);
      throw new Error("Rolled back");
    });
    await expect(trial).rejects.toThrow(/^Rolled back$/);
  });

  test("is reminded of at 60, 30 and 7 days and on lapse, once each, unless cancelled", async () => {
    const { client, customer } = await selling();
    const { subscriptionId } = await sold(client, "training", { on: START });
    await actOn(START, partnerAdmin, "cancelSubscription", { subscriptionId });
    for (const days of [-61, -60, -59, -30, -7, 0, 1, 2]) {
      await runJob("remind-of-ending-subscriptions", plusDays("2041-12-31", days), client.id);
    }
    const mail = (await mailTo(customer.email)).filter(({ event }) => event.endsWith("ending"));
    expect(mail.map(({ subject }) => /ends .*|has lapsed/.exec(subject)?.[0])).toEqual([
      "ends in 60 days",
      "ends in 30 days",
      "ends in 7 days",
      "has lapsed",
    ]);
  });
});

describe("a change of quantity", () => {
  const rise = twenty.costPence - ten.costPence;
  const change = (day: Day, it: { subscriptionId: string }, quantity: number) =>
    actOn(day, partnerAdmin, "changeQuantity", { ...it, quantity });

  test("upwards is charged as previewed, once, and leaves the past as it was", async () => {
    const { it, subscriptionId } = await selling();
    const preview = await actOn("2041-07-01", partnerAdmin, "previewQuantity", {
      ...it,
      quantity: 20,
    });
    expect(preview.extraPence).toBe(shareOf(rise, 184, 365));
    await Promise.allSettled([change("2041-07-01", it, 20), change("2041-07-01", it, 20)]);
    expect(await amountsOf(subscriptionId)).toEqual([ten.costPence, preview.extraPence]);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ quantity: 20 }]);
    expect(await periodsOf(subscriptionId)).toMatchObject([
      { quantity: 10, cost_pence: ten.costPence, last_day: "2041-06-30" },
      { quantity: 20, cost_pence: twenty.costPence, first_day: "2041-07-01" },
    ]);
  });

  test("upwards says that a renewal keeps its own quantity", async () => {
    const { it, customer } = await selling();
    const next = { ...it, quantity: 10, paymentOption: "Upfront" };
    await actOn("2041-11-01", partnerAdmin, "renewSubscription", next);
    await change("2041-11-02", it, 20);
    const where = { kind: { _eq: "changed" } };
    expect(await customer.api.rows("subscription_event", where, "summary")).toEqual([
      { summary: expect.stringContaining("renewal from 01/01/2042 stays at 10 users") },
    ]);
  });

  test("upwards changes the instalments to come", async () => {
    const { it, subscriptionId } = await selling(INSTALMENTS);
    await change("2041-11-16", it, 20);
    expect((await amountsOf(subscriptionId)).slice(10)).toEqual([
      instalment(ten.costPence, 10),
      shareOf(rise, 1, 24),
      instalment(twenty.costPence, 11),
    ]);
  });

  test("downwards waits for the renewal of a year, and can be withdrawn", async () => {
    const { it, subscriptionId, customer } = await selling();
    const waiting = () => customer.api.rows("subscription_decrease", {}, "quantity applies_on");
    await change("2041-03-01", it, 5);
    expect(await waiting()).toEqual([{ quantity: 5, applies_on: null }]);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ quantity: 10 }]);
    await change("2041-03-02", it, 10);
    expect(await waiting()).toEqual([]);
    expect(await amountsOf(subscriptionId)).toEqual([ten.costPence]);
  });

  test("downwards applies from the next month, month to month", async () => {
    const { it, subscriptionId, client } = await selling({ ...MONTHLY, quantity: 20 });
    await change("2041-02-10", it, 10);
    await runJob("apply-decreases", "2041-02-28", client.id);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ quantity: 20 }]);
    await runJob("apply-decreases", "2041-04-01", client.id);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ quantity: 10 }]);
    expect(await amountsOf(subscriptionId)).toEqual(
      [twenty, twenty, ten, ten].map(({ costPence }, month) => instalment(costPence, month)),
    );
  });

  test("never goes below what is in use, when asked for or when due", async () => {
    const { it, subscriptionId, client, use } = await scanning(MONTHLY);
    await change("2041-01-10", it, 4);
    await use("192.0.2.0/29");
    await expect(change("2041-01-11", it, 7)).rejects.toThrow("cannot go below 8");
    await runJob("apply-decreases", "2041-02-01", client.id);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ quantity: 10 }]);
    const [, rest = 0, lower = 0] = await amountsOf(subscriptionId);
    const [period] = await periodsOf(subscriptionId);
    expect(rest + lower).toBe(instalment(Number(period?.cost_pence), 1));
  });
});

describe("an ending", () => {
  test("month to month keeps the month that has begun, and can be undone", async () => {
    const { it, subscriptionId } = await selling({ ...MONTHLY, quantity: 20 });
    await actOn("2041-02-10", partnerAdmin, "changeQuantity", { ...it, quantity: 10 });
    await actOn("2041-02-10", partnerAdmin, "cancelSubscription", it);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ sub_end_date: "2041-02-28" }]);
    expect(await amountsOf(subscriptionId)).toHaveLength(2);
    await actOn("2041-02-28", partnerAdmin, "resumeSubscription", it);
    expect(await servicesOf(subscriptionId)).toMatchObject([{ sub_end_date: null }]);
  });

  test("of a year leaves it payable, until the firm ends it and credits the rest", async () => {
    const { it, subscriptionId } = await selling({ ...INSTALMENTS, line: { costPence: 36_000 } });
    await actOn("2041-02-10", partnerAdmin, "cancelSubscription", it);
    expect(await amountsOf(subscriptionId)).toHaveLength(12);
    const ending = { ...it, lastDay: "2041-04-10" };
    expect(await actOn("2041-04-10", admin, "previewEnding", ending)).toEqual({
      droppedPence: 24_000,
      unusedPence: 2000,
    });
    const end = { ...ending, creditsUnused: true, reason: REASON };
    await actOn("2041-04-10", admin, "endSubscription", end);
    await expect(actOn("2041-04-10", admin, "endSubscription", end)).rejects.toThrow("has ended");
    expect(await amountsOf(subscriptionId)).toEqual([3000, 3000, 3000, 3000, -2000]);
    await expect(actOn("2041-04-10", partnerAdmin, "resumeSubscription", it)).rejects.toThrow(
      "firm ended",
    );
  });
});

test("an ending on an earlier day credits what is invoiced, and drops only the rest", async () => {
  const sale = { ...INSTALMENTS, line: { costPence: 36_000 } };
  const { it, subscriptionId } = await selling(sale, "training", rival);
  const { invoiceId } = await invoiceFor(rival.partner);
  await sql("update charge set invoice_id = $2 where subscription_id = $1 and month < 2", [
    subscriptionId,
    invoiceId,
  ]);
  const end = { ...it, lastDay: "2041-01-31", creditsUnused: true, reason: REASON };
  await actOn("2041-03-05", admin, "endSubscription", end);
  expect(await amountsOf(subscriptionId)).toEqual([3000, 3000, -3000]);
});

describe("a client's move", () => {
  const OLD = { line: { costPence: 12_000, retailPence: 99_999 }, purchaseOrder: "OLD-1" };
  const move = (day: Day, { client }: Tenant, { partner }: Tenant) =>
    actOn(day, admin, "moveClient", {
      organisationId: client.id,
      partner: partner.id,
      reason: REASON,
    });

  test("passes on what is not yet due, and neither partner reads the other's money", async () => {
    const bought = await selling({ ...OLD, ...INSTALMENTS });
    await move("2041-10-15", bought, rival);
    const { costPence, retailPence } = await listed(10, rival);
    const seenBy = async ({ partnerAdmin: { api } }: Tenant) => {
      const where = { subscription_id: { _eq: bought.subscriptionId } };
      return {
        charges: await api.rows("charge", where, "net_pence purchase_order"),
        prices: await api.rows("subscription_price", where, "retail_pence"),
      };
    };
    expect(await seenBy(home)).toEqual({
      charges: Array(10).fill({ net_pence: 1000, purchase_order: "OLD-1" }),
      prices: [{ retail_pence: 99_999 }],
    });
    expect(await seenBy(rival)).toEqual({
      charges: Array(2).fill({ net_pence: instalment(costPence, 1), purchase_order: null }),
      prices: [{ retail_pence: retailPence }],
    });
    expect(await periodsOf(bought.subscriptionId)).toMatchObject([
      { partner_id: home.partner.id, last_day: "2041-10-14" },
      { partner_id: rival.partner.id, first_day: "2041-10-15" },
    ]);
  });

  test("hides the old partner's people in the history, and keeps the firm's", async () => {
    const bought = await selling({ ...OLD, ...MONTHLY });
    await actOn("2041-02-01", partnerAdmin, "cancelSubscription", bought.it);
    await actOn("2041-02-02", admin, "resumeSubscription", bought.it);
    await move("2041-02-15", bought, rival);
    const where = { subscription_id: { _eq: bought.subscriptionId } };
    const events = await rival.partnerAdmin.api.rows("subscription_event", where, "actor_name");
    expect(events.map((event) => event.actor_name ?? "").sort()).toEqual([
      "",
      admin.name,
      admin.name,
    ]);
  });

  test("to the firm's own bills the client at list, from the next month", async () => {
    const bought = await selling({ ...OLD, ...MONTHLY });
    await move("2041-02-15", bought, direct);
    await runJob("apply-decreases", "2041-03-01", bought.client.id);
    expect((await chargesOf(bought.subscriptionId)).slice(1)).toMatchObject([
      { organisation_id: home.partner.id, net_pence: 1000 },
      {
        organisation_id: bought.client.id,
        net_pence: instalment(ten.retailPence, 2),
        purchase_order: null,
      },
    ]);
  });

  test("gives the new partner a sale that was waiting for it", async () => {
    const { client } = await withNewClient(home);
    const moving = `with held as (select id from organisation where id = $1 for no key update)
      update organisation_relation set partner_organisation_id = $2
      where client_organisation_id = (select id from held)`;
    const { sale } = await whileHolding(moving, [client.id, rival.partner.id], async (pid) => {
      const sale = sold(client, "training", { on: START });
      const blocked = "select from pg_stat_activity where $1 = any(pg_blocking_pids(pid))";
      await waitFor("the sale to wait", async () => (await sql(blocked, [pid])).length > 0);
      return { sale };
    });
    const { subscriptionId } = await sale;
    expect(await chargesOf(subscriptionId)).toMatchObject([{ organisation_id: rival.partner.id }]);
  });

  test("makes a direct sale of a card order that is paid after it", async () => {
    const { subscriptionId } = await selling({ collectedBy: "stripe" }, "training", rival);
    expect(await periodsOf(subscriptionId)).toMatchObject([
      { partner_id: direct.partner.id, cost_pence: ten.retailPence },
    ]);
  });

  test("leaves a card paying the firm, and the client able to stop it", async () => {
    const bought = await selling({ ...MONTHLY, collectedBy: "stripe" }, "training", direct);
    await move("2041-02-15", bought, rival);
    expect(await periodsOf(bought.subscriptionId)).toMatchObject([
      { partner_id: direct.partner.id },
    ]);
    await actOn("2041-02-16", bought.customer, "cancelSubscription", bought.it);
    expect(await chargesOf(bought.subscriptionId)).toEqual([]);
  });

  test("gives a credit to whoever paid, and a renewal none of their mark-up", async () => {
    const bought = await selling(OLD);
    const lapsed = await sold(bought.client, "training", { ...OLD, on: "2039-01-01" });
    await move("2041-06-01", bought, rival);
    const end = { ...bought.it, lastDay: "2041-07-01", creditsUnused: true, reason: REASON };
    await actOn("2041-07-01", admin, "endSubscription", end);
    expect(await chargesOf(bought.subscriptionId)).toMatchObject([
      { organisation_id: home.partner.id },
      { organisation_id: home.partner.id, net_pence: -shareOf(12_000, 183, 365) },
    ]);
    const next = { subscriptionId: lapsed.subscriptionId, quantity: 10 };
    const { offer } = await actOn("2041-07-01", rival.partnerAdmin, "previewRenewal", next);
    expect(offer.retailPence).toBe(ten.retailPence);
  });
});
