import { once } from "node:events";
import { afterAll, expect, test } from "vitest";
import WebSocket from "ws";
import { Api, stranger } from "../support/api.ts";
import { sql, whileHolding } from "../support/database.ts";
import { startEmptyInstallation } from "../support/empty-installation.ts";
import { scanningProject } from "../support/findings.ts";
import { logOf, metricsOf } from "../support/server-output.ts";
import { createTenant } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";

const server = await startEmptyInstallation({
  LOG_FORMAT: "json",
  LOG_LEVEL: "debug",
  METRICS_PORT: "0",
  SHUTDOWN_SECONDS: "60",
});
afterAll(server.remove);

const tenant = await createTenant();
const { partnerAdmin } = tenant;
const traced = (id: string) => new Api(partnerAdmin.token, { "x-request-id": id });
const projectId = await scanningProject({
  ...tenant,
  partnerAdmin: { ...partnerAdmin, api: traced("create-the-project") },
});
const PLANTED = "rhubarb";

const logged = (like: object) => waitFor("a line", async () => logOf(server, like)[0]);

const say = (api: Api, body: string) =>
  api.graphql(
    `
      mutation ($message: project_message_insert_input!) {
        insert_project_message_one(object: $message) {
          id
        }
      }
    `,
    { message: { project_id: projectId, body } },
  );

test("a request's id follows it through the engine to an action", async () => {
  const requestId = "create-the-project";
  await logged({ requestId, msg: "request", route: "/v1/graphql", status: 200 });
  await logged({ requestId, msg: "action", action: "createProject", userId: partnerAdmin.id });
});

test("it reaches a job that a simple write's trigger queued", async () => {
  await say(traced("send-the-message"), `Some ${PLANTED} for you`);
  await logged({ requestId: "send-the-message", job: "announce-message", outcome: "succeeded" });
});

test("an id that is unfit for a log is replaced", async () => {
  const reply = await traced(`"${PLANTED}"`).fetch("/api/settings");
  expect(reply.headers.get("x-request-id")).toMatch(/^[\da-f-]{36}$/);
});

test("a 500 gives the reference that its fault is logged under", async () => {
  await sql("alter table private.first_admin_link rename to hidden_link");
  const reply = await stranger.fetch(`/api/first-admin/${PLANTED}`);
  const requestId = reply.headers.get("x-request-id");
  expect([reply.status, (await reply.json()).message]).toEqual([
    500,
    expect.stringContaining(`Reference: ${requestId}`),
  ]);
  expect(await logged({ requestId, level: "error" })).toMatchObject({ error: { code: "42P01" } });
});

test("no secret reaches the log, and no tenant the metrics", async () => {
  await new Api(PLANTED).request("{ project { id } }");
  await stranger.fetch(`/api/certificates/${PLANTED}?code=${PLANTED}`);
  await stranger.fetch(`/api/${PLANTED}`, { method: "PUT", headers: { cookie: PLANTED } });
  await stranger.post("/api/password-resets", { email: `${PLANTED}@example.test` });
  // Postgres quotes the value in its message.
  await sql("select graphile_worker.add_job('announce-message', $1, max_attempts => 1)", [
    { messageId: PLANTED },
  ]);
  await logged({ job: "announce-message", outcome: "failed" });

  const [, link = ""] = /first-admin\/(\S+)/.exec(server.output.stdout) ?? [];
  const metrics = await metricsOf(server);
  for (const secret of [PLANTED, partnerAdmin.token, link, server.databaseUrl]) {
    expect(server.output.stderr + metrics).not.toContain(secret);
  }
  for (const own of [tenant.client.id, tenant.client.name, partnerAdmin.id]) {
    expect(metrics).not.toContain(own);
  }
});

test.each([
  'gatehouse_http_requests_total{method="GET",route="/api/certificates/:token",status="404"} 1',
  'gatehouse_actions_total{action="createProject",outcome="succeeded"} 1',
  'gatehouse_jobs_total{lane="general",task="announce-message",outcome="failed"} 1',
  'gatehouse_queue_jobs{lane="general",state="failed"} 1',
  'gatehouse_queue_oldest_wait_seconds{lane="scans"} 0',
  'gatehouse_pool_waiting{pool="main"} 0',
  "gatehouse_database_up 1",
  "process_resident_memory_bytes",
])("the metrics have %s", async (line) => {
  expect(await metricsOf(server)).toContain(line);
});

test("the public port has no metrics", async () => {
  expect(await (await stranger.fetch("/metrics")).text()).not.toContain("gatehouse_");
});

test("a stop fails the health check, finishes what is in flight, and closes sockets", async () => {
  const url = `${server.url.replace("http", "ws")}/v1/graphql`;
  const socket = new WebSocket(url, "graphql-transport-ws");
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init", payload: partnerAdmin.api }));
  await once(socket, "message");
  expect(await metricsOf(server)).toContain("gatehouse_open_sockets 1");
  const closed = once(socket, "close");

  const lock = "lock project, failed_job in exclusive mode";
  const { creating, jobId } = await whileHolding(lock, [], async () => {
    const [job] = await sql("select id from graphile_worker.add_job('tidy-operations')");
    const creating = scanningProject(tenant, "web");
    await waitFor("the request and the job to be under way", async () => {
      const blocked = "select from pg_locks where relation = 'project'::regclass and not granted";
      const taken = "select from graphile_worker.jobs where id = $1 and locked_at is not null";
      return (await sql(blocked)).length > 0 && (await sql(taken, [job?.id])).length > 0;
    });
    server.child.kill("SIGTERM");
    await waitFor("503", async () => (await stranger.fetch("/healthz")).status === 503);
    return { creating, jobId: job?.id };
  });

  expect(await creating).toBeGreaterThan(projectId);
  expect((await closed)[0]).toBe(1001);
  expect((await server.finished).code).toBe(0);
  expect(logOf(server, { msg: "warning" })).toEqual([]);
  expect(logOf(server, { jobId })).toMatchObject([{ outcome: "succeeded" }]);
});
