import { randomUUID } from "node:crypto";
import { sql as statement } from "kysely";
import { expect, test } from "vitest";
import { drawReport, queueMonthlyBoardReports } from "#actions/board-report";
import { type Context } from "#actions/common";
import { MOST_REQUESTS_A_DAY, monthOf, monthsAfter } from "#domain/board-report";
import { dayOf } from "#domain/common";
import { sql } from "../support/database.ts";
import { borrowedRuntime } from "../support/service.ts";
import { type TestUser, createTenant, learnerOf, withNewClient } from "../support/tenants.ts";
import { inTrial } from "../support/trials.ts";
import { waitFor } from "../support/waiting.ts";
import { admin, auditor, scheduler, tenant } from "./support/cast.ts";

const { client, partner, customer, board, partnerAdmin, sales } = tenant;
const thisMonth = monthOf(dayOf(new Date()));
const lastMonth = monthsAfter(thisMonth, -1);
const ofClient = { organisation_id: { _eq: client.id } };

const request = (user: TestUser, month: string, organisationId = client.id) =>
  user.api.act("requestBoardReport", { organisationId, month });
const statusOf = async (fileId: string, user: TestUser) =>
  (await user.api.fetch(`/api/files/${fileId}`)).status;

/** Asks for last month's, and gives its file once it is in this state. */
async function fileOnce(state: "drawn" | "failed") {
  const { reportId } = await request(board, lastMonth);
  const query = "select file_id from board_report where id = $1 and state = $2";
  const look = async () => (await sql<{ file_id: string }>(query, [reportId, state]))[0];
  return (await waitFor(`a ${state} report`, look)).file_id;
}

test("a report is listed and served to its readers, and to nobody else", async () => {
  const id = await fileOnce("drawn");
  for (const user of [customer, board, partnerAdmin, admin]) {
    expect(await user.api.rows("reports", ofClient, "id kind")).toEqual([
      { id, kind: "board-report" },
    ]);
    expect(await (await user.api.fetch(`/api/files/${id}`)).text()).toMatch(/^%PDF-/);
  }
  const [rival, sibling] = [await createTenant(), await withNewClient(tenant)];
  for (const user of [rival.partnerAdmin, sibling.board, auditor]) {
    expect(await statusOf(id, user)).toBe(404);
    expect(await user.api.rows("reports", ofClient, "id")).toEqual([]);
    expect(await user.api.rows("file", ofClient, "id")).toEqual([]);
  }
  for (const user of [sales, scheduler, await learnerOf(tenant)]) {
    expect(await statusOf(id, user)).toBe(403);
  }
});

test("a failure keeps the earlier file, and another try replaces it", async () => {
  const before = await fileOnce("drawn");
  const colours = {
    primary: "#0B6E6E",
    buttonText: "#FFFFFF",
    accent: "#E0F2F2",
    hover: "#095858",
  };
  await partnerAdmin.api.act("saveBrandColours", colours);
  const setLogo = (key: string | null) =>
    sql("update whitelabel_setting set logo_key = $2, logo_type = $3 where organisation_id = $1", [
      partner.id,
      key,
      key && "image/png",
    ]);

  // A logo whose bytes are lost.
  await setLogo(randomUUID());
  expect(await fileOnce("failed")).toBe(before);
  await setLogo(null);
  const id = await fileOnce("drawn");
  expect(await board.api.rows("reports", ofClient, "id")).toEqual([{ id }]);
  expect(await statusOf(before, board)).toBe(404);
});

test("a request is refused for a month out of range, and past the day's limit", async () => {
  await expect(request(board, monthsAfter(thisMonth, 1))).rejects.toThrow("has not begun");
  await expect(request(board, "2001-01")).rejects.toThrow("can go back 60 months");
  await expect(request(board, "2026-13")).rejects.toThrow("YYYY-MM");

  const spent = "update board_report set times_asked = $2 where organisation_id = $1";
  await fileOnce("drawn");
  await sql(spent, [client.id, MOST_REQUESTS_A_DAY - 1]);
  await request(customer, thisMonth);
  await expect(request(board, lastMonth)).rejects.toThrow("20 board reports a day");
  await sql("update board_report set asked_on = asked_on - 1 where organisation_id = $1", [
    client.id,
  ]);
  await request(board, lastMonth);
});

/** On 3 February 2015, when no other test's tenant held anything. Nothing commits. */
function inFebruary(work: (context: Context) => Promise<void>) {
  const runtime = borrowedRuntime();
  const nothing = () => Promise.resolve();
  const files = { ...runtime.files, write: nothing, remove: nothing };
  const occasion = { cause: "test", now: new Date("2015-02-03T06:10:00Z") };
  return inTrial(occasion, work, { ...runtime, files });
}

test("a late round reports once on each active organisation with something to report", async () => {
  const [off, inactive, idle] = [
    await withNewClient(tenant),
    await withNewClient(tenant),
    await withNewClient(tenant),
  ];
  await off.customer.api.act("setMonthlyBoardReport", {
    organisationId: off.client.id,
    isMonthly: false,
  });
  await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [
    inactive.client.id,
  ]);
  const ids = [client.id, off.client.id, inactive.client.id, idle.client.id];

  await inFebruary(async (context) => {
    const { tx } = context;
    await statement`
      insert into customer_subscription (organisation_id, m_product_handle, sub_start_date)
      select id, 'training', case when id = ${idle.client.id} then date '2015-02-01' else '2015-01-31' end
      from unnest(${ids}::uuid[]) id`.execute(tx);
    for (let run = 0; run < 2; run += 1) {
      await queueMonthlyBoardReports.run(context, {});
      await drawReport(context, { organisationId: client.id, month: "2015-01" });
    }

    const jobs = await statement`
      select payload ->> 'organisationId' as id, priority from graphile_worker._private_jobs
      where payload ->> 'month' = '2015-01' and payload ->> 'organisationId' = any(${ids})`.execute(
      tx,
    );
    expect(jobs.rows).toEqual([{ id: client.id, priority: 10 }]);
    const files = await statement`
      select from file where organisation_id = ${client.id} and name like '%January 2015%'`.execute(
      tx,
    );
    expect(files.rows).toHaveLength(1);
    const mail = await tx
      .selectFrom("mail")
      .select(["to_address", "subject", "link_url"])
      .where("organisation_id", "=", client.id)
      .where("event", "=", "report.board")
      .orderBy("to_address")
      .execute();
    expect(mail).toEqual(
      [board, customer].map(({ email }) => ({
        to_address: email,
        subject: "The board report for January 2015 is ready",
        link_url: `${context.publicUrl}/reports?kind=board-report`,
      })),
    );
  });
});
