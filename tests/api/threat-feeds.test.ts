import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type http from "node:http";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { perform } from "#actions";
import type { CallerContext, Context } from "#actions/common";
import { loadExploitedList } from "#actions/findings";
import { checkFeed, downloadFeed, draftKnownExploited } from "#actions/threat-feeds";
import { FEED_LIMITS, feedAddress } from "#domain/threat-feeds";
import { rssOf, serveFeeds } from "../support/feed-server.ts";
import { uniqueWord } from "../support/tenants.ts";
import { admin } from "./support/cast.ts";
import { inTrialAs } from "../support/trials.ts";

const NEVER = new AbortController().signal;
const UNKNOWN = { etag: null, last_modified: null };
const SAMPLE = `${process.env.FEED_SAMPLES}/kev-sample.json`;

const asJob = (context: Context): Context => ({ ...context, caller: undefined });

async function check(context: Context, url: string) {
  await checkFeed(url, (work) => work(asJob(context)), NEVER);
  const feed = context.tx.selectFrom("threat_feed").where("address", "=", feedAddress(url));
  return feed.selectAll().executeTakeFirstOrThrow();
}

/** Those that this trial has made. */
function drafts({ tx, now }: Context) {
  const made = tx.selectFrom("threat_article").where("created_at", "=", now);
  return made.where("is_imported", "=", true).selectAll().orderBy("title").execute();
}

test("an item arrives as a draft once, even after an edit or a deletion", () =>
  inTrialAs(admin, async (context) => {
    const item = (name: string) => `<guid>${name}</guid><title>${name}</title>`;
    const first = `${item("One")}<description>![a](b) cve-2021-44228</description>`;
    const old = `${item("Old")}<pubDate>1 Jan 2020</pubDate>`;
    let feed = { etag: '"1"', xml: rssOf(first, item("Two"), item("Two"), old, "") };
    const statuses: number[] = [];
    const origin = await serveFeeds(({ url, headers }, response) => {
      if (url === "/") response.writeHead(301, { location: "/feed" }).end();
      else if (headers["if-none-match"] === feed.etag) response.writeHead(304).end();
      else response.writeHead(200, { etag: feed.etag }).end(feed.xml);
      statuses.push(response.statusCode);
    });

    expect(await check(context, origin)).toMatchObject({ items: 4, unreadable_items: 1 });
    const [one, two, ...others] = await drafts(context);
    expect(others).toEqual([]);
    expect(one).toMatchObject({
      is_published: false,
      source_name: "Example news",
      body: String.raw`!\[a\](b) cve-2021-44228`,
      cves: ["CVE-2021-44228"],
    });
    const edit = { articleId: one.id, version: 1, title: "Edited", category: "Malware" };
    await perform(context, "updateThreat", edit);
    await perform(context, "deleteThreatDrafts", { articleIds: [two.id] });

    expect(await check(context, origin)).toMatchObject({ items: 4, is_failing: false });
    feed = { etag: '"2"', xml: rssOf(item("Three"), first, item("Two")) };
    await check(context, origin);
    expect((await drafts(context)).map(({ title }) => title)).toEqual(["Edited", "Three"]);
    expect(statuses).toEqual([301, 200, 301, 304, 301, 200]);
  }));

test("a failing feed shows among the integrations, without its key, until it recovers", () =>
  inTrialAs(admin, async (trial) => {
    let status = 503;
    const origin = await serveFeeds(({ url }, response) => {
      response.writeHead(url === "/good" ? 200 : status).end(rssOf());
    });
    const threatFeedUrls = [`${origin}/bad?key=hunter2`, `${origin}/good`];
    const context = { ...trial, threatFeedUrls };
    const state = async () => {
      for (const url of threatFeedUrls) await check(context, url);
      return (await perform(context, "integrations", {})).find(
        ({ kind }) => kind === "threat-feeds",
      );
    };
    const failing = await state();
    expect(failing?.state).toBe("failing");
    expect(failing?.details[1]).toContain("/good: Last read");
    expect(failing?.lastError).toContain("/bad: The server answered 503.");
    expect(JSON.stringify(failing)).not.toContain("hunter2");
    status = 200;
    expect(await state()).toMatchObject({ state: "connected", lastError: failing?.lastError });
    expect(await perform(context, "checkThreatFeeds", {})).toEqual({ feeds: 2 });
    expect(await perform(context, "testIntegration", { kind: "threat-feeds" })).toEqual({
      worked: true,
      message: "Read 0 items from 2 feeds.",
    });
  }));

test.each<[string, (response: http.ServerResponse) => void]>([
  ["redirects more than 3", (response) => response.writeHead(302, { location: "/" }).end()],
  ["connection to the server failed", (response) => response.destroy()],
  [
    "is over 5",
    (response) =>
      response
        .writeHead(200, { "content-encoding": "gzip" })
        .end(gzipSync(Buffer.alloc(FEED_LIMITS.bytes + 1))),
  ],
])("a download is given up: %s", async (problem, answer) => {
  const origin = await serveFeeds((_, response) => answer(response));
  await expect(downloadFeed(origin, UNKNOWN, NEVER)).rejects.toThrow(problem);
});

test("a feed that stalls is given up, and one cannot redirect to another server", async () => {
  let visits = 0;
  const other = await serveFeeds((_, response) => response.end(String((visits += 1))));
  const origin = await serveFeeds(({ url }, response) => {
    if (url === "/stall") response.write("<rss>");
    else response.writeHead(302, { location: other }).end();
  });
  await expect(downloadFeed(origin, UNKNOWN, NEVER)).rejects.toThrow(`moved to ${other}`);
  expect(visits).toBe(0);
  await expect(downloadFeed(`${origin}/stall`, UNKNOWN, NEVER, 0.1)).rejects.toThrow("within");
});

async function load(context: CallerContext, list: Buffer) {
  await loadExploitedList(context, list, "kev.json");
  await draftKnownExploited.run(asJob(context), {});
  return drafts(context);
}

test("CISA's backlog gives ten drafts, and each later entry gives one", () =>
  inTrialAs(admin, async (context) => {
    const listOf = (count: number) => {
      const vulnerabilities = Array.from({ length: count }, (_, index) => ({
        cveID: `CVE-2098-${1000 + index}`,
        dateAdded: "2026-01-05",
        shortDescription: "A *flaw*.",
        requiredAction: "Update it.",
      }));
      return Buffer.from(JSON.stringify({ catalogVersion: uniqueWord(), vulnerabilities }));
    };
    const backlog = await load(context, listOf(150));
    expect(backlog).toHaveLength(10);
    await perform(context, "deleteThreatDrafts", { articleIds: backlog.map(({ id }) => id) });
    expect(await load(context, listOf(151))).toMatchObject([
      {
        cves: ["CVE-2098-1150"],
        source_name: expect.stringContaining("CISA"),
        body: expect.stringContaining("A \\*flaw\\*.\n\n## What CISA advises\n\nUpdate it."),
      },
    ]);
  }));

test.skipIf(!existsSync(SAMPLE))("CISA's own file gives drafts that can be published", () =>
  inTrialAs(admin, async (context) => {
    const made = await load(context, await readFile(SAMPLE));
    const git = made.find(({ title }) => title.startsWith("CVE-2025-48384: Git"));
    expect(git?.summary).toContain("Git’s inconsistent handling");
    await perform(context, "publishThreat", { articleId: git?.id, version: 1 });
  }),
);
