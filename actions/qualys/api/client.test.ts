import { expect, onTestFinished, test } from "vitest";
import { FakeQualys, QUALYS_LOGIN } from "../../../tests/support/qualys/fake.ts";
import * as replies from "../../../tests/support/qualys/replies.ts";
import { QualysClient } from "./client.ts";
import { fetchChecks } from "./detections.ts";
import { hostPages } from "./hosts.ts";

const { errorReply } = replies;

/** A client whose waits are counted, not served, and a Qualys that gives these replies first. */
async function setUp(first: replies.Reply[] = [], login = QUALYS_LOGIN) {
  const qualys = await FakeQualys.start();
  onTestFinished(() => qualys.stop());
  qualys.upcoming.knowledge = first;
  const waits: number[] = [];
  const destination = { host: "127.0.0.1", address: "127.0.0.1" };
  const client = new QualysClient(
    { ...login, url: new URL(qualys.url), destination },
    { signal: new AbortController().signal, pause: (wait) => Promise.resolve(waits.push(wait)) },
  );
  const ask = (version = "4.0") => fetchChecks(client, version, ["1001"]);
  return { qualys, client, waits, ask };
}

const times = (count: number, reply: replies.Reply) => Array<replies.Reply>(count).fill(reply);
const BUSY = errorReply(409, 1960, "Too many at once", { CALLS_TO_FINISH: 1 });
const DOWN = errorReply(503, 1999, "Maintenance");

test.each<[string, replies.Reply[], number[]]>([
  ["the rate limit", [errorReply(409, 1965, "Too often", { SECONDS_TO_WAIT: 540 })], [540]],
  ["a limit in the headers", [{ status: 409, headers: { "X-RateLimit-ToWait-Sec": "70" } }], [70]],
  ["the concurrency limit", times(3, BUSY), [15, 30, 60]],
  ["maintenance", [DOWN, { status: 502, body: "<html>Bad gateway" }], [15, 30]],
  ["a broken connection", [{ body: "<KNOWLEDGE_BASE_VULN_LIST_OUTPUT>", isCut: true }], [15]],
])("waits out %s", async (_, first, expected) => {
  const { ask, waits } = await setUp(first);
  expect(await ask()).toMatchObject([{ qid: "1001", title: "Flaw 1001" }]);
  expect(waits).toEqual(expected);
});

test("after the last call of an allowance, it waits without being refused", async () => {
  const headers = { "X-RateLimit-Remaining": "0", "X-RateLimit-ToWait-Sec": "90" };
  const { ask, waits } = await setUp([{ headers, body: replies.knowledgeBase(["1001"]) }]);
  await ask();
  expect(waits).toEqual([]);
  await ask();
  expect(waits).toEqual([expect.closeTo(90, -1)]);
});

test.each<[string, replies.Reply[]]>([
  ["(code 1903): Missing action", [errorReply(400, 1903, "Missing action")]],
  ["(code 1905): ids is invalid", [errorReply(400, 1905, "ids is invalid")]],
  ["account has expired", [errorReply(200, 2001, "Expired")]],
  ["not finished its registration", [errorReply(409, 2003, "Register")]],
  ["allowance of calls", [errorReply(409, 1965, "Too often", { SECONDS_TO_WAIT: 80_000 })]],
  ["HTTP status 302", [{ status: 302, headers: { location: "/" } }]],
  ["its root element is html", [{ body: "<html></html>" }]],
  ["down for maintenance", times(4, DOWN)],
  ["busy with other calls", times(8, BUSY)],
])("gives up, saying '%s'", async (reason, first) => {
  const calls = first.length;
  const { ask, qualys } = await setUp(first);
  await expect(ask()).rejects.toThrow(reason);
  expect(qualys.calls).toHaveLength(calls);
});

test("a wrong password or a retired version is named, and not tried again", async () => {
  const wrong = await setUp([], { ...QUALYS_LOGIN, password: "wrong" });
  await expect(wrong.ask()).rejects.toThrow("did not accept the username and password");
  const retired = await setUp();
  await expect(retired.ask("2.0")).rejects.toThrow("nothing at /api/2.0/fo/knowledge_base");
  expect([wrong.waits, retired.waits]).toEqual([[], []]);
});

test("the knowledge base is asked in batches, and never for everything", async () => {
  const { client, qualys } = await setUp();
  expect(await fetchChecks(client, "4.0", [])).toEqual([]);
  const qids = Array.from({ length: 501 }, (_, index) => String(1000 + index));
  expect(await fetchChecks(client, "4.0", qids)).toHaveLength(501);
  expect(qualys.calls).toHaveLength(2);
});

test("paging that does not move forward is refused", async () => {
  const { client, qualys } = await setUp();
  const host = { id: 7, name: "a", tag: "Ours", detections: {} };
  qualys.upcoming.hosts = times(2, { body: replies.hostList([host], host) });
  const pages = hostPages(client, "5.0", { kind: "tag", value: "Ours" });
  await pages.next();
  await expect(pages.next()).rejects.toThrow("a page that it had given before");
});
