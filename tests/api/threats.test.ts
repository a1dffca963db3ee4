import { sql as fragment } from "kysely";
import { expect, test } from "vitest";
import { perform } from "#actions";
import { announceThreat, queueThreatDigests, sendThreatDigest } from "#actions/threats";
import { plusDays } from "#domain/common";
import { today } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { mailTo } from "../support/mailbox.ts";
import { plusAt } from "../support/plus.ts";
import { type TestUser, createTenant, uniqueWord, withNewClient } from "../support/tenants.ts";
import {
  articleContent,
  draftArticle,
  matched,
  publishedArticle,
  uniqueCve,
} from "../support/threats.ts";
import { inTrialAs } from "../support/trials.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, auditor, peopleOf } from "./support/cast.ts";

const tenant = await createTenant();
const sibling = await withNewClient(tenant);
const { customer, partnerAdmin } = tenant;
const { "partner-sales": sales, "board-member": board } = peopleOf(tenant);
const projectId = await scanningProject(tenant);

const readBy = ({ api }: TestUser, id: string) =>
  api.rows("threat_article", { id: { _eq: id } }, "slug title");
const exposuresFor = ({ api }: TestUser, id: string) =>
  api.rows("threat_exposure", { article_id: { _eq: id } }, "assets open_assets");
const mailNaming = async ({ email }: TestUser, words: string) =>
  (await mailTo(email)).filter(({ subject }) => subject.includes(words));

test("a draft is hidden, and a slug outlasts a new title and unpublishing", async () => {
  const slug = `word-${uniqueWord()}`;
  const draft = await draftArticle(admin, { title: slug });
  const { articleId } = draft;
  expect(await readBy(customer, articleId)).toEqual([]);
  await admin.api.act("publishThreat", draft);
  expect((await publishedArticle(admin, { title: slug })).slug).toBe(`${slug}-2`);

  const articleIds = [articleId, (await draftArticle(admin)).articleId];
  await expect(admin.api.act("deleteThreatDrafts", { articleIds })).rejects.toThrow("Unpublish it");
  await admin.api.act("unpublishThreat", { articleId });
  expect(await readBy(sales, articleId)).toEqual([]);
  const renamed = { ...draft, ...articleContent({ title: "Renamed" }) };
  await admin.api.act("publishThreat", await admin.api.act("updateThreat", renamed));
  expect(await readBy(sales, articleId)).toEqual([{ slug, title: "Renamed" }]);
});

test("a stale version is neither saved nor published, and nor is half an article", async () => {
  const draft = await draftArticle(admin);
  const edit = { ...draft, ...articleContent({ body: "" }) };
  const edited = await admin.api.act("updateThreat", edit);
  await expect(admin.api.act("updateThreat", edit)).rejects.toThrow("has changed this article");
  await expect(admin.api.act("publishThreat", draft)).rejects.toThrow("has changed this article");
  await expect(admin.api.act("publishThreat", edited)).rejects.toThrow("needs a body");
});

test("those affected are told once, and their counts follow their findings", async () => {
  const [cve, other, title] = [uniqueCve(), uniqueCve(), `Flaw ${uniqueWord()}`];
  await reportFindings(projectId, [
    { host: "192.0.2.1", port: 80, cves: [cve] },
    { host: "192.0.2.1", port: 443, cves: [cve, other] },
    { host: "192.0.2.2", cves: [other] },
    { host: "192.0.2.3", cves: [`${cve}0`] },
  ]);
  const { articleId, slug } = await publishedArticle(admin, { title, body: `${cve} ${other}` });
  expect(await exposuresFor(board, articleId)).toEqual([{ assets: 2, open_assets: 2 }]);
  expect(await exposuresFor(sibling.customer, articleId)).toEqual([]);

  await admin.api.act("unpublishThreat", { articleId });
  expect(await exposuresFor(customer, articleId)).toEqual([]);
  await admin.api.act("publishThreat", { articleId, version: 1 });
  await matched(articleId);
  expect(await mailNaming(customer, title)).toMatchObject([
    { body: expect.stringContaining("open on 2 assets") },
  ]);
  expect(await mailNaming(partnerAdmin, title)).toMatchObject([
    { link_url: expect.stringContaining(`/threats/${slug}?client=${tenant.client.id}`) },
  ]);
  for (const user of [sales, sibling.customer]) expect(await mailNaming(user, title)).toEqual([]);

  const afterSetting = async (host: string, set: object) => {
    await customer.api.graphql(
      `mutation ($host: String!, $set: finding_set_input!) {
        update_finding(where: { host: { _eq: $host } }, _set: $set) { affected_rows }
      }`,
      { host, set },
    );
    await waitForJobs(projectId);
    return exposuresFor(partnerAdmin, articleId);
  };
  const acceptance = { accepted_reason: "Going soon", accepted_until: plusDays(today(), 9) };
  expect(await afterSetting("192.0.2.2", { status: "Mitigated", ...acceptance })).toEqual([
    { assets: 2, open_assets: 1 },
  ]);
  expect(await afterSetting("192.0.2.1", { status: "Remediated" })).toEqual([
    { assets: 1, open_assets: 0 },
  ]);
});

test("a CVE that an edit adds is matched and told, until its project ends", async () => {
  const scannedAt = async () =>
    (await sibling.customer.api.rows("threat_coverage", {}, "scanned_at"))[0]?.scanned_at;
  expect(await scannedAt()).toBeNull();
  const cve = uniqueCve();
  const { id: ownProject } = await plusAt("upload-devices", { tenant: sibling, auditor });
  await reportFindings(ownProject, [{ cves: [cve] }]);
  expect(await scannedAt()).not.toBeNull();

  const { articleId } = await publishedArticle(admin);
  const content = articleContent({ summary: cve });
  await admin.api.act("updateThreat", { articleId, version: 1, ...content });
  await matched(articleId);
  expect(await mailNaming(sibling.customer, content.title)).toHaveLength(1);

  await waitForJobs(ownProject);
  await sql("update project set stage_id = 'expired' where id = $1", [ownProject]);
  await waitForJobs(ownProject);
  expect(await exposuresFor(sibling.customer, articleId)).toEqual([]);
  expect(await scannedAt()).toBeNull();
});

test("a week's digest goes once to each person who wants it, with their own counts", async () => {
  const cve = uniqueCve();
  await reportFindings(projectId, [{ host: "192.0.2.9", cves: [cve] }]);
  await waitForJobs(projectId);
  await board.api.act("setMyNotification", { name: "threats", enable: false });
  await inTrialAs(admin, async (trial) => {
    // Still Sunday in UTC, but Monday in London.
    const context = { ...trial, now: new Date("2021-06-06T23:30Z") };
    const draft = await perform(context, "createThreat", articleContent({ body: cve }));
    await perform(context, "publishThreat", draft);
    await announceThreat.run(context, draft);

    const queuedOn = async (day: string) => {
      await queueThreatDigests.run({ ...context, today: day }, {});
      const { rows } = await fragment`
        select from graphile_worker._private_jobs
        where payload ->> 'week' like '2021%' and payload ->> 'organisationId' = ${tenant.client.id}
      `.execute(context.tx);
      return rows.length;
    };
    expect(await queuedOn("2021-06-07")).toBe(0);
    expect([await queuedOn("2021-06-14"), await queuedOn("2021-06-15")]).toEqual([1, 1]);

    for (const { id } of [tenant.client, tenant.client, tenant.partner, sibling.client]) {
      await sendThreatDigest.run(context, { week: "2021-06-07", organisationId: id });
    }
    const digests = context.tx.selectFrom("mail").where("event", "=", "threat.digest").selectAll();
    const endings = [];
    for (const { email } of [customer, partnerAdmin, sales, sibling.customer, board]) {
      const mail = await digests.where("to_address", "=", email).execute();
      endings.push(mail.map(({ body }) => /\(.*\)$/.exec(body)?.[0] ?? "no count"));
    }
    expect(endings).toEqual([
      ["(affects 1 of your assets)"],
      ["(affects 1 of your clients)"],
      ["no count"],
      ["no count"],
      [],
    ]);
  });
});
