import { once } from "node:events";
import { createServer } from "node:http";
import { type Socket, createServer as createTcpServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { runScan } from "#actions/findings";
import { scanProject } from "#actions/scans";
import { dayOf, plusDays, weekdayOf } from "#domain/common";
import { sql, sqlOne } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { MEMBER, SESSION_COOKIE, membersSite } from "../support/members-site.ts";
import { readyProject, scanNow, statusesIn, untilEnded } from "../support/portal-scans.ts";
import {
  HAS_MANY_LOOPBACKS,
  PRACTICE_SERVERS,
  TestHost,
  servePage,
} from "../support/scan-servers.ts";
import { bareTarget, readyTarget } from "../support/scan-targets.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import { waitFor, waitForJobs } from "../support/waiting.ts";
import { idleService } from "./support/service.ts";

const admin = await createStaff("platform-admin");
const today = dayOf(new Date());

function newHost(address?: string) {
  const host = new TestHost(address);
  onTestFinished(() => host.close());
  return host;
}

async function projectAimedAt(target: string) {
  const tenant = await createTenant();
  return { ...tenant, ...(await readyProject(tenant, target)) };
}

async function sshProject() {
  const host = newHost();
  const server = await host.allow(PRACTICE_SERVERS.ssh());
  return { host, server, ...(await projectAimedAt(host.address)) };
}

/** A site that takes a connection and never answers, so that its scan stays running. */
async function stalledProject() {
  const server = createTcpServer();
  const reached = once(server, "connection").then(([socket]) => (socket as Socket).resume());
  return { reached, ...(await projectAimedAt((await newHost().allow(server)).url)) };
}

/** A scan as a crash leaves it, with no job. */
async function abandonedScan(projectId: number, attempts = 0) {
  const { id } = await sqlOne<{ id: string }>(
    `insert into project_scans (project_id, organisation_id, origin, source, name, state, attempts)
     select id, organisation_id, 'scanner', 'gatehouse-infrastructure', 'Weekly scan', 'running', $2
     from project where id = $1 returning id`,
    [projectId, attempts],
  );
  return id;
}

const runJob = (name: string, payload = {}) =>
  sql("select graphile_worker.add_job($1, $2)", [name, payload]);

async function resume(projectId: number, scanId: string) {
  await runJob("run-portal-scan", { projectId, scanId });
  return untilEnded(scanId);
}

describe("starting a scan", () => {
  test("a client has one on-demand scan a month, and the firm's are extra", async () => {
    const { customer, partnerAdmin, projectId } = await sshProject();
    expect((await scanNow(admin, projectId)).state).toBe("succeeded");
    expect((await scanNow(customer, projectId)).state).toBe("succeeded");
    await expect(scanNow(partnerAdmin, projectId)).rejects.toThrow(/next is offered on 01\//);
    await expect(customer.api.act("retryScan", { projectId })).rejects.toThrow(
      "Only a scan that failed",
    );

    await sql("update scan_schedule set on_demand_used_on = $2 where project_id = $1", [
      projectId,
      plusDays(today, -31),
    ]);
    expect((await scanNow(customer, projectId)).state).toBe("succeeded");
  });

  test("everything that is missing is named, and internal projects have no such scan", async () => {
    const tenant = await createTenant();
    const projectId = await scanningProject(tenant);
    const { address } = newHost();
    await bareTarget(projectId, address);
    await sql(
      "update customer_subscription set sub_start_date = $2, sub_end_date = $2 where organisation_id = $1",
      [tenant.client.id, plusDays(today, -1)],
    );
    const internalId = await scanningProject(tenant, "internal");
    await sql("update organisation set state = 'ORG_STATE_INACTIVE' where id = $1", [
      tenant.client.id,
    ]);
    await expect(scanNow(admin, projectId)).rejects.toThrow(
      /not active.*subscription.*needs consent/,
    );
    await expect(scanNow(admin, internalId)).rejects.toThrow("not part of internal scanning");
  });

  test("one runs at a time; cancelling drops its connection, and a retry is free", async () => {
    const { customer, projectId, reached } = await stalledProject();
    const start = () => customer.api.act("startScan", { projectId });
    const starts = await Promise.allSettled([start(), start()]);
    expect(starts.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    await expect(abandonedScan(projectId)).rejects.toThrow("one_portal_scan_at_a_time");

    const dropped = once(await reached, "close");
    const [running] = await customer.api.rows<{ id: string }>("project_scans", {
      project_id: { _eq: projectId },
    });
    await customer.api.act("cancelScan", { scanId: running!.id });
    await dropped;
    const { scanId } = await customer.api.act("retryScan", { projectId });
    await customer.api.act("cancelScan", { scanId });
  });
});

describe("the weekly scan", () => {
  test("three missed weeks make one scan, and the next is a week on", async () => {
    const { customer, projectId } = await sshProject();
    const where = { project_id: { _eq: projectId } };
    const schedule = () =>
      customer.api.rows("scan_schedule", where, "next_scan_on on_demand_used_on");
    const nextWeek = [{ next_scan_on: plusDays(today, 7), on_demand_used_on: null }];
    const weekday = weekdayOf(today);
    await expect(customer.api.act("setWeeklyScan", { projectId, weekday: 7 })).rejects.toThrow(
      "Choose a day",
    );
    await customer.api.act("setWeeklyScan", { projectId, weekday });
    expect(await schedule()).toEqual(nextWeek);

    await sql("update scan_schedule set next_scan_on = next_scan_on - 28 where project_id = $1", [
      projectId,
    ]);
    await Promise.all([runJob("find-due-scans"), runJob("find-due-scans")]);
    const scans = () =>
      customer.api.rows("project_scans", where, "state on_demand recurring_scan_day");
    await waitFor("the weekly scan", async () => (await scans()).length);
    await waitForJobs(projectId);
    expect(await scans()).toEqual([
      { state: "succeeded", on_demand: false, recurring_scan_day: weekday },
    ]);
    expect(await schedule()).toEqual(nextWeek);

    await customer.api.act("setWeeklyScan", { projectId, weekday: null });
    expect(await schedule()).toMatchObject([{ next_scan_on: null }]);
  });
});

describe("the job", () => {
  test("after a crash it runs again, until its tries are used up", async () => {
    const { projectId } = await sshProject();
    const again = await resume(projectId, await abandonedScan(projectId, 1));
    expect(again).toMatchObject({ state: "succeeded", attempts: 2 });
    const last = await resume(projectId, await abandonedScan(projectId, 3));
    expect(last.failure).toContain("interrupted 3 times");
  });

  test("it asks again for consent", async () => {
    const { projectId, targetId } = await sshProject();
    const scanId = await abandonedScan(projectId);
    await sql("update scan_target set consent_id = null where id = $1", [targetId]);
    expect((await resume(projectId, scanId)).failure).toContain("needs consent");
  });

  test("it stops at its time limit", async () => {
    const { projectId } = await stalledProject();
    const scanId = await abandonedScan(projectId);
    const { runtime } = idleService();
    const attempt = { stopping: new AbortController().signal };
    await runScan(runtime, scanId, attempt, { timeLimitMinutes: 0.003 }, (run) =>
      scanProject(runtime, run),
    );
    expect((await untilEnded(scanId)).failure).toContain("time limit");
  });
});

describe("infrastructure", () => {
  test("only allowed ports are touched, and a shut port loses its TLS findings too", async () => {
    const { host, server, projectId } = await sshProject();
    let touches = 0;
    const unallowed = await host.listen(createTcpServer(() => (touches += 1)));
    const weakTls = (title: string, port: number) => ({
      title,
      host: host.address,
      port,
      protocol: "tcp",
    });
    const earlier = [
      weakTls("On the allowed port", server.port),
      weakTls("On the other", unallowed.port),
    ];
    await reportFindings(projectId, earlier, { source: "gatehouse-infrastructure" });
    await server.close();

    await scanNow(admin, projectId);
    expect(await statusesIn(projectId)).toEqual({
      "On the allowed port": "Remediated",
      "On the other": "Open",
    });
    expect(touches).toBe(0);
  });

  test.runIf(HAS_MANY_LOOPBACKS)("each address of a range is scanned", async () => {
    const first = newHost();
    const second = newHost(first.address.replace(/1$/, "2"));
    await first.allow(PRACTICE_SERVERS.ssh());
    await second.allow(PRACTICE_SERVERS.database());
    const { projectId } = await projectAimedAt(`${first.address}-${second.address}`);
    await scanNow(admin, projectId);
    expect(
      await sql(
        "select host, check_id from finding where project_id = $1 and severity > 'low' order by host",
        [projectId],
      ),
    ).toEqual([
      { host: first.address, check_id: "exposed-ssh" },
      { host: second.address, check_id: "exposed-mysql" },
    ]);
  });
});

describe("web applications", () => {
  test("a form's login reaches the pages behind it, and a wrong one closes nothing", async () => {
    const { url } = await newHost().allow(membersSite());
    const { customer, projectId, targetId } = await projectAimedAt(url);
    const login = { targetId, authType: "form", loginUrl: `${url}in`, ...MEMBER };
    await customer.api.act("setScanTargetLogin", login);
    await scanNow(admin, projectId);
    expect(await statusesIn(projectId)).toMatchObject({ "SQL Injection": "Open" });

    await customer.api.act("setScanTargetLogin", { ...login, password: "Not the one" });
    expect((await scanNow(admin, projectId)).failure).toContain("did not accept the login");
    expect(Object.values(await statusesIn(projectId))).not.toContain("Remediated");
  });

  test("a session that ends during the scan closes nothing", async () => {
    let isSignedIn = true;
    const site = createServer((request, response) => {
      // The first injection gets the scanner thrown out.
      isSignedIn &&= !request.url?.includes("%27");
      const isMember = isSignedIn && request.headers.cookie?.includes(SESSION_COOKIE);
      return isMember ? servePage(request, response) : response.writeHead(401).end();
    });
    const { url } = await newHost().allow(site);
    const { customer, projectId, targetId } = await projectAimedAt(url);
    await customer.api.act("setScanTargetLogin", {
      targetId,
      authType: "cookie",
      cookie: SESSION_COOKIE,
    });
    expect((await scanNow(admin, projectId)).metadata).toMatchObject({
      covered: 0,
      notes: [expect.stringContaining("stopped letting the scanner in")],
    });
  });

  test("a cancelled scan keeps what it found, and closes nothing", async () => {
    const host = newHost();
    const { url } = await host.allow(PRACTICE_SERVERS.web());
    const { projectId } = await projectAimedAt(url);
    const stalled = createTcpServer();
    await readyTarget(projectId, (await host.allow(stalled)).url);
    await reportFindings(projectId, [{ title: "Mended", asset: `${url} /` }], {
      source: "gatehouse-web",
    });

    const reached = once(stalled, "connection");
    const { scanId } = await admin.api.act("startScan", { projectId });
    await reached;
    await admin.api.act("cancelScan", { scanId });
    await waitForJobs(projectId);
    expect(await statusesIn(projectId)).toMatchObject({ "SQL Injection": "Open", Mended: "Open" });
  });

  test("a page that the scan missed stays open, and one that has gone is fixed", async () => {
    const host = newHost();
    const site = createServer((request, response) =>
      request.url === "/unlinked" ? response.end("Still here") : servePage(request, response),
    );
    const { url } = await host.allow(site);
    const { projectId } = await projectAimedAt(url);
    const dead = await host.allow(createServer());
    await dead.close();
    await readyTarget(projectId, dead.url);
    const onPage = (title: string, asset: string) => ({ title, asset, host: host.address });
    const earlier = [
      onPage("Unlinked", `${url} /unlinked`),
      onPage("Gone", `${url} /gone`),
      onPage("Dead", `${dead.url} /`),
    ];
    await reportFindings(projectId, earlier, { source: "gatehouse-web" });

    const { metadata } = await scanNow(admin, projectId);
    expect(await statusesIn(projectId)).toMatchObject({
      Unlinked: "Open",
      Gone: "Remediated",
      Dead: "Open",
    });
    expect(metadata?.notes).toEqual([
      expect.stringContaining("could not be reached"),
      expect.stringContaining("1 page"),
    ]);
  });
});
