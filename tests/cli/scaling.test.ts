import { randomUUID } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { JOBS } from "../../actions/registry.ts";
import { Api } from "../support/api.ts";
import { openCluster } from "../support/cluster.ts";
import { sql, sqlOne, whileHolding } from "../support/database.ts";
import { endedScan, scanningProject } from "../support/findings.ts";
import { nessusReport } from "../support/nessus.ts";
import { readyProject, scanNow } from "../support/portal-scans.ts";
import { PRACTICE_SERVERS, TestHost } from "../support/scan-servers.ts";
import { logOf, metricsOf } from "../support/server-output.ts";
import { createStaff, createTenant } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";

const cluster = await openCluster();
afterAll(cluster.close);

await sql(`
  create table private.scheduled (task text, tick text, job_id bigint);
  create function private.note_scheduled() returns trigger language plpgsql as $$ begin
    insert into private.scheduled values (new.key, new.payload #>> '{_cron,ts}', new.id);
    return null;
  end $$;
  create trigger note_scheduled after insert or update of revision on graphile_worker._private_jobs
    for each row when (new.key is not null) execute function private.note_scheduled()`);

const startService = () => cluster.start("actions --no-jobs", cluster.settings);
const [first, second] = await Promise.all([startService(), startService()]);

const SECONDS_TO_TICK = 12;
const workerSettings = {
  ...cluster.settings,
  METRICS_PORT: "0",
  NODE_OPTIONS: `--import=${new URL("../support/shifted-clock.mjs", import.meta.url)}`,
  CLOCK_BEHIND_MS: String((Date.now() + SECONDS_TO_TICK * 1000) % 60_000),
};
const startWorker = () => cluster.start("worker --except scans", workerSettings);
const [survivor, victim, scanWorker] = await Promise.all([
  startWorker(),
  startWorker(),
  cluster.start("worker --lanes scans", cluster.forScans),
  cluster.serveGraphql(first, second),
]);
const workers = [survivor, victim];
const admin = await createStaff("platform-admin");
const tenant = await createTenant();

async function queue(task: string, payload: object, count = 1): Promise<string[]> {
  const query = "select (graphile_worker.add_job($1, $2)).id from generate_series(1, $3)";
  return (await sql<{ id: string }>(query, [task, payload, count])).map(({ id }) => id);
}

const jobsWhere = (condition: string, values: unknown[] = []) =>
  sql<{ id: string }>(`select id from graphile_worker.jobs where ${condition}`, values);

const untilDone = (ids: string[]) =>
  waitFor("the jobs", async () => (await jobsWhere("id = any($1)", [ids])).length === 0);

const runsOf = (jobId: string) => workers.flatMap((each) => logOf(each, { msg: "job", jobId }));

test("every process is healthy, and a worker serves nothing else", async () => {
  for (const { url } of [first, second, ...workers, scanWorker]) {
    expect((await fetch(`${url}/healthz`)).status).toBe(200);
  }
  expect((await fetch(`${survivor.url}/api/settings`)).status).toBe(404);
  expect(await metricsOf(victim)).toContain('gatehouse_workers{lane="general"} 2');
});

test("every job runs once, on a worker, and both do some", async () => {
  const ids = await queue("tidy-operations", {}, 100);
  await untilDone(ids);
  for (const id of ids) await expect.poll(() => runsOf(id).length).toBe(1);
  for (const each of workers) expect(logOf(each, { job: "tidy-operations" })).not.toEqual([]);
  for (const each of [first, second]) expect(logOf(each, { msg: "job" })).toEqual([]);
});

test("a job whose work was committed before a crash is not done again", async () => {
  // This payload would fail.
  const { id } = await sqlOne<{ id: string }>(`
    insert into private.finished_job
    select id, revision from graphile_worker.add_job('announce-message', '{"messageId": "none"}')
    returning id`);
  await expect
    .poll(() => runsOf(id), { timeout: 20_000 })
    .toMatchObject([{ outcome: "succeeded" }]);
});

test("a report sent to one service is imported by a worker, under its request's id", async () => {
  const projectId = await scanningProject(tenant);
  const reply = await fetch(`${first.url}/api/projects/${projectId}/scan-reports?name=a.nessus`, {
    method: "POST",
    headers: { ...admin.api.headers, "content-type": "application/octet-stream" },
    body: nessusReport(new Date(), { "192.0.2.10": [] }),
  });
  const { scanId } = await reply.json();
  expect(await endedScan(scanId)).toMatchObject({ state: "succeeded" });
  const requestId = reply.headers.get("x-request-id") ?? "none";
  await expect
    .poll(() => workers.flatMap((each) => logOf(each, { lane: "imports", requestId })))
    .toHaveLength(1);
});

test("services with no scanner leave a scan to the scan worker, which queues its mail", async () => {
  const host = new TestHost();
  onTestFinished(() => host.close());
  await host.allow(PRACTICE_SERVERS.ssh());
  const { projectId } = await readyProject(tenant, host.address);
  const began = new Date();
  const api = new Api(admin.token, { "x-request-id": "start-the-scan" });
  expect(await scanNow({ ...admin, api }, projectId)).toMatchObject({ state: "succeeded" });
  await expect.poll(() => logOf(scanWorker, { requestId: "start-the-scan" })).toHaveLength(1);
  const mail = "select state from mail where created_at >= $1";
  expect(await sql(mail, [began])).not.toEqual([]);
  expect(await sql(mail, [began])).not.toContainEqual({ state: "outbox" });
  expect(logOf(scanWorker, { level: "error" })).toEqual([]);
});

test("each service's first-admin link works on the other, under one rate limit", async () => {
  await sql("delete from membership where role = 'platform-admin'");
  const tokenOf = ({ output }: typeof first) => /first-admin\/(\S+)/.exec(output.stdout)?.[1];
  const statuses: number[] = [];
  for (let turn = 0; turn < 31; turn += 1) {
    statuses.push((await fetch(`${first.url}/api/first-admin/${tokenOf(second)}`)).status);
    statuses.push((await fetch(`${second.url}/api/first-admin/${tokenOf(first)}`)).status);
  }
  expect(statuses).toEqual([...Array(60).fill(200), 429, 429]);
});

test("every schedule is queued once at the start, and once when its time comes", async () => {
  const ticked = "select from private.scheduled where task = 'seal-audit' and tick is not null";
  await expect.poll(() => sql(ticked), { timeout: 90_000 }).not.toEqual([]);
  const tasks = JOBS.filter(({ schedule }) => schedule).map(({ name }) => name);
  const rows = await sql<{ task: string; tick: string | null; job_id: string }>(
    "select * from private.scheduled where task = any($1)",
    [tasks],
  );
  const atStart = rows.filter(({ tick }) => !tick).map(({ task }) => task);
  expect(atStart.sort()).toEqual(tasks.sort());
  expect(new Set(rows.map(({ task, tick }) => task + tick)).size).toBe(rows.length);
  for (const { job_id } of rows) {
    await expect.poll(() => runsOf(job_id).length, { timeout: 20_000 }).toBe(1);
  }
});

test("a killed worker's jobs go to another, and a stalled worker keeps its own", async () => {
  const waiters = "select from pg_locks where not granted";
  // Every job ends by clearing its failure, so this holds each one where it is.
  const held = await whileHolding("lock failed_job in exclusive mode", [], async () => {
    const [scan = ""] = await queue("run-portal-scan", { scanId: randomUUID() });
    const ordinary = await queue("tidy-operations", {}, 6);
    await waitFor("every worker to be busy", async () => (await sql(waiters)).length >= 7);
    scanWorker.child.kill("SIGSTOP");
    victim.child.kill("SIGKILL");
    await victim.finished;
    return { scan, ordinary };
  });

  await untilDone(held.ordinary);
  await waitFor("the stalled worker's lease to be long over", async () => {
    const lapsed = "id = $1 and locked_at < now() - interval '12.5 seconds'";
    return (await jobsWhere(lapsed, [held.scan])).length === 1;
  });
  expect(await metricsOf(survivor)).toMatch(/gatehouse_jobs_freed_total [1-3]$/m);
  scanWorker.child.kill("SIGCONT");
  await untilDone([held.scan]);
  await expect
    .poll(() => logOf(scanWorker, { jobId: held.scan }))
    .toMatchObject([{ outcome: "succeeded", attempt: 1 }]);
});
