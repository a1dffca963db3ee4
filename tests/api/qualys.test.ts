import { expect, onTestFinished, test } from "vitest";
import { transact } from "#actions/common";
import { handlers } from "#actions/qualys";
import { allowLoopback } from "../support/allowances.ts";
import { DESKTOP } from "../support/collector.ts";
import { sql } from "../support/database.ts";
import { scanningProject } from "../support/findings.ts";
import { ACTIVATION_ID, connectionTo, reachableQualys } from "../support/qualys/connection.ts";
import { FakeQualys, QUALYS_LOGIN } from "../support/qualys/fake.ts";
import { type FakeHost, agentRefusal, errorReply } from "../support/qualys/replies.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, customer, tenant } from "./support/cast.ts";
import { idleService } from "./support/service.ts";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

const hosts = (): FakeHost[] => [
  { id: 1, name: "desk-1", tag: "Ours", checkedInAt: daysAgo(0), detections: { 1001: "Active" } },
  { id: 2, name: "desk-2", tag: "Ours", checkedInAt: daysAgo(9), detections: { 1002: "New" } },
  { id: 3, name: "theirs", tag: "Theirs", group: "77", detections: { 6666: "Active" } },
  { id: 4, name: "printer", tag: "Ours", detections: { 1001: "Re-Opened", 1003: "Fixed" } },
];

async function setUp() {
  const { qualys, stop } = await reachableQualys();
  onTestFinished(stop);
  qualys.hosts = hosts();
  const connection = connectionTo(qualys.url);
  const { connectionId } = await admin.api.act("saveQualysConnection", connection);
  const projectId = await scanningProject(tenant, "internal");
  const rows = <Row>(table: string, fields: string) =>
    customer.api.rows<Row>(table, { project_id: { _eq: projectId } }, fields);
  const latestSync = async () => {
    await waitForJobs(projectId);
    const fields = "latest_scan { state failure metadata }";
    return (await rows<{ latest_scan: unknown }>("qualys_link", fields))[0]?.latest_scan;
  };
  const linking = { projectId, connectionId, scopeKind: "tag", scope: "Ours" };
  return {
    qualys,
    projectId,
    rows,
    latestSync,
    linking,
    connection: { ...connection, connectionId },
    link: (more = {}) => admin.api.act("linkQualys", { ...linking, ...more }).then(latestSync),
    sync: () => customer.api.act("syncQualys", { projectId }).then(latestSync),
    async findings() {
      const found = await rows<Record<string, string>>("finding", "host title status");
      return found.map(({ host, title, status }) => `${host}: ${title}, ${status}`).sort();
    },
  };
}

const OURS = [
  "desk-1: Flaw 1001, Open",
  "desk-2: Flaw 1002, Open",
  "printer: Flaw 1001, Open",
  "printer: Flaw 1003, Remediated",
];

test("a sync pages through hosts, agents and detections, and waits out a limit", async () => {
  const { qualys, projectId, link, rows, findings } = await setUp();
  await customer.api.act("addDevice", { ...DESKTOP, projectId, systemName: "DESK-1" });
  qualys.upcoming.detections = [errorReply(409, 1965, "Too often", { SECONDS_TO_WAIT: 0 })];
  expect(await link()).toMatchObject({ state: "succeeded", metadata: { added: 3, notes: [] } });

  expect(await findings()).toEqual(OURS);
  expect(await rows("finding", "cves severity fix_released_on")).toContainEqual({
    cves: ["CVE-2026-1002"],
    severity: "high",
    fix_released_on: "2026-01-13",
  });
  const fields = "q_host_id name state is_qualys_installed agent_status";
  const devices = await rows<object>("internal_device", fields);
  expect(devices.map((device) => Object.values(device).join()).sort()).toEqual([
    "1,Front desk,reporting,true,Active",
    "2,desk-2,quiet,true,Active",
    "4,printer,never,false,",
  ]);
  const lookups = qualys.calls.filter(({ endpoint }) => endpoint === "knowledge");
  expect(lookups.map(({ body }) => new URLSearchParams(body).get("ids"))).toEqual([
    "1001,1002",
    "1003",
  ]);
});

test("an outage loses nothing, and only the status Fixed closes a finding", async () => {
  const { qualys, link, sync, findings } = await setUp();
  const down = { ...errorReply(503, 1999, "Maintenance"), headers: { "retry-after": "0" } };
  qualys.upcoming.detections = [undefined, down, down, down, down];
  expect(await link()).toMatchObject({ failure: expect.stringContaining("maintenance") });
  expect(await findings()).toEqual(OURS.slice(0, 2));

  qualys.hosts[0]!.detections = { 1001: "Fixed" };
  qualys.hosts[1]!.detections = {};
  qualys.upcoming.agents = [agentRefusal("UNAUTHORIZED")];
  expect(await sync()).toMatchObject({
    state: "succeeded",
    metadata: { notes: [expect.stringContaining("UNAUTHORIZED")] },
  });
  expect(await findings()).toEqual(["desk-1: Flaw 1001, Remediated", ...OURS.slice(1)]);
});

test.each([
  ["tag", "Ours", 3, OURS],
  ["asset-group", "77", 1, ["theirs: Flaw 6666, Open"]],
])(
  "a project gets only its %s, even if Qualys sends more",
  async (scopeKind, scope, devices, expected) => {
    const { qualys, link, rows, findings } = await setUp();
    qualys.ignoresFilters = true;
    expect(await link({ scopeKind, scope })).toMatchObject({
      metadata: { notes: [expect.stringContaining("Left out")] },
    });
    expect(await findings()).toEqual(expected);
    expect(await rows("internal_device", "id")).toHaveLength(devices);
  },
);

test("a tag has one project, whose key goes when its hosts change", async () => {
  const { link, linking, projectId, connection } = await setUp();
  const reveal = () => customer.api.act("revealQualysAgentKey", { projectId });
  await link({ activationId: ACTIVATION_ID });
  expect(await reveal()).toMatchObject({ activationId: ACTIVATION_ID });
  const second = {
    ...linking,
    scope: "OURS",
    projectId: await scanningProject(tenant, "internal"),
  };
  await expect(admin.api.act("linkQualys", second)).rejects.toThrow("Another project");
  const { connectionId } = connection;
  await expect(admin.api.act("removeQualysConnection", { connectionId })).rejects.toThrow("Unlink");

  await link({ scope: "Nobody's" });
  await expect(reveal()).rejects.toThrow("has yet to give");
  const leaks = await sql(
    "select from audit_entry where strpos(audit_entry::text, $1) + strpos(audit_entry::text, $2) > 0",
    [ACTIVATION_ID, QUALYS_LOGIN.password],
  );
  expect(leaks).toEqual([]);
});

test("a server must pass the address guard, and cannot be given the stored password", async () => {
  const { connection } = await setUp();
  const other = await FakeQualys.start();
  onTestFinished(() => other.stop());
  const save = (more: object) => admin.api.act("saveQualysConnection", { ...connection, ...more });
  await expect(save({ url: other.url })).rejects.toThrow("has not allowed port");
  onTestFinished(await allowLoopback(other.port));
  await expect(save({ url: other.url, password: null })).rejects.toThrow("password again");
  expect(other.calls).toEqual([]);
});

test("the daily job syncs once a day, and people can a few times an hour", async () => {
  const { link, sync, projectId, rows, latestSync } = await setUp();
  await link({ scope: "Empty" });
  const { runtime } = idleService();
  const daily = handlers.jobs.find(({ name }) => name === "start-daily-qualys-sync");
  for (const days of [0, 1, 1]) {
    const occasion = { cause: "test", now: new Date(daysAgo(-days)) };
    await transact(runtime, occasion, (context) => daily!.run(context, { projectId }));
    await latestSync();
  }
  expect(await rows("project_scans", "id")).toHaveLength(2);
  await sync();
  await sync();
  await expect(sync()).rejects.toThrow("4 times an hour");
});
