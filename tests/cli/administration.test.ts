import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { trackingErrors } from "#actions/operations";
import { idleService } from "../api/support/service.ts";
import { stranger } from "../support/api.ts";
import { sql, sqlOne } from "../support/database.ts";
import { startEmptyInstallation } from "../support/empty-installation.ts";
import { scanningProject } from "../support/findings.ts";
import { nessusReport } from "../support/nessus.ts";
import { type TemporaryProduct } from "../support/product-process.ts";
import { newClient, newContact } from "../support/organisations.ts";
import { type Tenant, type TestUser, createStaff, createTenant } from "../support/tenants.ts";
import { waitFor } from "../support/waiting.ts";
import { expectOneLineFailure, gatehouse, temporaryFolder } from "./helpers.ts";

// These change the whole platform, or make it log faults, so they have a product of their own.

const AUDIT_KEY = "a-key-that-is-only-for-these-tests";
const TOUR_SCRIPT_URL = "http://127.0.0.1:1/tour.js?site=1";

let running: TemporaryProduct;
let admin: TestUser;
let tenant: Tenant;

beforeAll(async () => {
  running = await startEmptyInstallation({ AUDIT_KEY, TOUR_SCRIPT_URL });
  admin = await createStaff("platform-admin");
  tenant = await createTenant();
});

afterAll(async () => {
  await running.remove();
});

const causesAbout = async (entity: string) =>
  admin.api.rows("audit_entry", { entity: { _eq: entity }, actor_id: { _eq: admin.id } }, "cause");

describe("legal texts", () => {
  const publish = (replaces: number, body: string, asksAgain = false) =>
    admin.api.act("publishLegalText", { page: "user-agreement", replaces, body, asksAgain });
  async function hasAccepted({ api }: TestUser) {
    type Data = { session: { hasAcceptedTerms: boolean } };
    return (await api.graphql<Data>("{ session { hasAcceptedTerms } }")).session.hasAcceptedTerms;
  }

  test("a new version is public at once, and asks nothing of anyone by default", async () => {
    expect(await publish(1, "## Fees\n\nNone.")).toEqual({ version: 2 });
    const text = await (await stranger.fetch("/api/legal/user-agreement")).json();
    expect(text).toMatchObject({ version: 2, body: "## Fees\n\nNone." });
    expect(await hasAccepted(tenant.customer)).toBe(true);
    expect(await causesAbout("legal_text")).toEqual([{ cause: "publishLegalText" }]);
  });

  test.each([
    ["an overtaken edit", 1, "Other words", "published a newer version"],
    ["the same text", 2, "## Fees\n\nNone.", "has not changed"],
    ["no text", 2, " ", "This field is required"],
    ["too much text", 2, "a".repeat(100_001), "no more than 100000 characters"],
  ])("%s is refused", async (_, replaces, body, message) => {
    await expect(publish(replaces, body)).rejects.toThrow(message);
  });

  test("when asked again, each person must accept the version in force", async () => {
    const { customer, board } = tenant;
    await publish(2, "## Fees\n\nSome.", true);
    const accept = (agreementVersion: number) =>
      customer.api.act("acceptTerms", { agreementVersion, privacyVersion: 1 });
    await expect(accept(2)).rejects.toThrow("The terms have just changed");
    expect(await hasAccepted(customer)).toBe(false);
    await accept(3);
    expect([await hasAccepted(customer), await hasAccepted(board)]).toEqual([true, false]);
  });

  test("not even the database's owner can reword a version", async () => {
    await expect(sql("update legal_text set body = 'Other'")).rejects.toThrow("append-only");
  });
});

describe("flags", () => {
  const setFlag = (flag: string, enabled: boolean) => admin.api.act("setFlag", { flag, enabled });

  test("two flags decide who may change an organisation and its people", async () => {
    const { client, customer, partnerAdmin } = tenant;
    const add = ({ api }: TestUser) =>
      api.act("addMember", { organisationId: client.id, ...newContact("customer") }).then(
        () => "added",
        (error) => error.message,
      );
    const OFF = "This feature is turned off.";
    const outcomes = async () => [await add(customer), await add(partnerAdmin), await add(admin)];

    await setFlag("client-manager", false);
    expect(await outcomes()).toEqual(["added", OFF, "added"]);
    await expect(partnerAdmin.api.act("createPartnerClient", newClient())).rejects.toThrow(OFF);
    await setFlag("client-manager", true);
    await setFlag("new-partner-and-client-settings", false);
    expect(await outcomes()).toEqual([OFF, "added", "added"]);
  });

  test("the server withholds the welcome and the checklist when they are off", async () => {
    const read = () =>
      tenant.customer.api.graphql("{ gettingStarted { showsWelcome steps { step } } }");
    await setFlag("onboarding", false);
    await setFlag("new-partner-and-client-settings", false);
    const steps = [{ step: "answer" }, { step: "submission" }];
    expect(await read()).toEqual({ gettingStarted: { showsWelcome: false, steps } });
    await setFlag("checklist", false);
    expect(await read()).toEqual({ gettingStarted: { showsWelcome: false, steps: [] } });
  });

  test("the tour follows its flag and its allow-list, where empty means everyone", async () => {
    const flag = "product-analytics-tour";
    const allow = (allowed: boolean) =>
      admin.api.act("setFlagAllowance", { flag, organisationId: tenant.client.id, allowed });
    const tours = () =>
      Promise.all(
        [tenant.customer, tenant.partnerAdmin].map(
          async ({ api }) => (await api.act("optionalScripts", {})).tourUrl,
        ),
      );
    await allow(true);
    expect(await tours()).toEqual([null, null]);
    await setFlag(flag, true);
    expect(await tours()).toEqual([TOUR_SCRIPT_URL, null]);
    await allow(false);
    expect(await tours()).toEqual([TOUR_SCRIPT_URL, TOUR_SCRIPT_URL]);
  });
});

interface TrackedError {
  id: string;
  occurrences: number;
}

function trackedError(message: string, occurrences: number) {
  return waitFor(`${occurrences} of the error ${message}`, async () => {
    const where = { message: { _like: message }, occurrences: { _eq: occurrences } };
    const fields = "id source place message stack resolved_at";
    return (await admin.api.rows<TrackedError>("error_tracking", where, fields))[0];
  });
}

test("the operator reads a scanner's report, and imports it once", async () => {
  const file = path.join(await temporaryFolder(), "Weekly.nessus");
  const items = [{ plugin: 1 }, { plugin: 1 }, { plugin: 2, severity: 0 }];
  const report = nessusReport(new Date(), { "192.0.2.1": items });
  await writeFile(file, report);
  expect(JSON.parse((await gatehouse(["scan", "read", file, "--json"])).stdout)).toEqual({
    format: "nessus",
    records: 3,
    by_severity: { critical: 0, high: 2, medium: 0, low: 0, informational: 1 },
    hosts: 1,
  });

  const projectId = await scanningProject(tenant);
  const importing = (id = projectId) =>
    gatehouse(["scan", "import", file, "--project", `${id}`], { DATA_DIR: running.dataDir });
  expect(await importing()).toMatchObject({
    code: 0,
    stdout: "nessus: 3 records read, 1 merged, 0 skipped\nFindings: 2 new\n",
  });
  expect((await importing()).stdout).toContain("Nothing has changed");
  expectOneLineFailure(await importing(999_999), "There is no project 999999");
  await writeFile(file, report.slice(0, -30));
  expectOneLineFailure(await gatehouse(["scan", "read", file, "--json"]), "XML");
});

describe("failed jobs", () => {
  const SECRET = "k3Jx9QmZ7vB2nL5wR8tY";
  const isQueued = async (jobId: string) =>
    (await sql("select from graphile_worker.jobs where id = $1", [jobId])).length > 0;

  /** Sealing fails for as long as the head's signature is wrong. */
  const flipSignature = () =>
    sql(`
      select pg_advisory_xact_lock(hashtext('gatehouse seal audit'));
      update private.audit_head set signature = reverse(signature)`);

  async function failOnce() {
    const subjectId = randomUUID();
    const { id: jobId } = await sqlOne<{ id: string }>(
      "select id from graphile_worker.add_job('seal-audit', $1, max_attempts => 1)",
      [{ subjectId, link: `https://portal.test/invitation/${SECRET}`, tokenId: SECRET }],
    );
    const failure = await waitFor("the failure", async () => {
      const where = { job_id: { _eq: jobId } };
      const fields = "id task subject message attempts max_attempts";
      return (await admin.api.rows<{ id: string }>("failed_job", where, fields))[0];
    });
    await waitFor("the queue to let go", async () => {
      const unlocked = "select from graphile_worker.jobs where id = $1 and locked_at is null";
      return (await sql(unlocked, [jobId])).length > 0;
    });
    return { jobId, subjectId, failure, input: { failedJobId: failure.id } };
  }

  beforeAll(async () => {
    await sql("select graphile_worker.add_job('seal-audit')");
    await waitFor("a seal", async () => (await sql("select from private.audit_head")).length > 0);
    await flipSignature();
  });

  test("one is listed without its payload's secrets, tracked, and can be discarded", async () => {
    const { jobId, subjectId, failure, input } = await failOnce();
    expect(failure).toEqual({
      id: failure.id,
      task: "seal-audit",
      subject: `subjectId ${subjectId}`,
      message: expect.stringContaining("Run gatehouse audit verify"),
      attempts: 1,
      max_attempts: 1,
    });
    await waitFor("the tracked error", async () => {
      const where = { source: { _eq: "job" }, place: { _eq: "seal-audit" } };
      return (await admin.api.rows("error_tracking", where)).length === 1;
    });
    await admin.api.act("discardJob", input);
    expect(await isQueued(jobId)).toBe(false);
    await expect(admin.api.act("retryJob", input)).rejects.toThrow("no longer listed");
  });

  test("one that is running can be neither retried nor discarded", async () => {
    const { jobId, input } = await failOnce();
    await sql(
      "update graphile_worker._private_jobs set locked_at = now(), locked_by = 'busy' where id = $1",
      [jobId],
    );
    await expect(admin.api.act("retryJob", input)).rejects.toThrow("running now");
    await expect(admin.api.act("discardJob", input)).rejects.toThrow("running now");
  });

  test("one that gave up runs again on request, and leaves the list", async () => {
    const { jobId, failure, input } = await failOnce();
    await flipSignature();
    await admin.api.act("retryJob", input);
    await waitFor("the retry", async () => !(await isQueued(jobId)));
    expect(await admin.api.rows("failed_job", { id: { _eq: failure.id } })).toEqual([]);
    expect(await causesAbout("failed_job")).toEqual([
      { cause: "discardJob" },
      { cause: "retryJob" },
    ]);
  });
});

describe("tracked errors", () => {
  const report = (message: string) =>
    tenant.customer.api.act("reportBrowserError", {
      place: "/declarations/k3Jx9QmZ7vB2nL5wR8tY",
      message,
      stack: "at https://portal.test/home?code=abc",
    });

  test("a browser's are scrubbed and grouped, and reopen when they recur", async () => {
    await Promise.all([report("No row 1"), report("No row 22")]);
    const fault = await trackedError("No row %", 2);
    expect(fault).toMatchObject({
      source: "browser",
      place: "/declarations/[hidden]",
      stack: "at https://portal.test/home?[hidden]",
    });
    await admin.api.act("resolveError", { errorId: fault.id, resolved: true });
    expect(await trackedError("No row %", 2)).toMatchObject({ resolved_at: expect.any(String) });
    await report("No row 3");
    expect(await trackedError("No row %", 3)).toMatchObject({ id: fault.id, resolved_at: null });
    expect(await causesAbout("error_tracking")).toEqual([{ cause: "resolveError" }]);
  });

  test("an oversized report is refused", async () => {
    await expect(report("a".repeat(1001))).rejects.toThrow("no more than 1000 characters");
  });

  test("an action's fault is tracked, though its transaction rolls back", async () => {
    await sql("alter table private.dismissal rename to elsewhere");
    await expect(admin.api.act("gettingStarted", {})).rejects.toThrow();
    await sql("alter table private.elsewhere rename to dismissal");
    expect(await trackedError("%private.dismissal%", 1)).toMatchObject({ source: "server" });
  });

  test("a flood is counted, but adds few kinds and pushes out no other source's", async () => {
    await sql(`
      insert into error_tracking (fingerprint, source, place, message, stack, occurrences)
      select n, 'server', '', 'Old', '', 1 from generate_series(1, 500) n`);
    const track = trackingErrors(idleService().runtime.database, () => undefined);
    for (let kind = 0; kind < 100; kind += 1) {
      track(new Error("Flooding"));
      track(new Error(`Flood ${"a ".repeat(kind)}`));
    }
    await trackedError("Flooding", 100);
    const count = async (where: string) =>
      (await sql(`select from error_tracking where ${where}`)).length;
    await waitFor("the oldest to go", async () => (await count("source = 'server'")) === 500);
    expect(await count("message like 'Flood%'")).toBe(20);
    expect(await count("source = 'browser'")).toBe(1);
  });
});
