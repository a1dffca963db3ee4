import { request } from "node:http";
import { text } from "node:stream/consumers";
import { subDays } from "date-fns/subDays";
import { afterAll, describe, expect, test } from "vitest";
import { type ScanRun, finishScan, runScan } from "#actions/findings";
import { dayOf } from "#domain/common";
import { sql, sqlOne } from "../support/database.ts";
import { endedScan, postScanReport, reportFindings, scanningProject } from "../support/findings.ts";
import { nessusReport } from "../support/nessus.ts";
import { product } from "../support/product.ts";
import { serviceOnProduct } from "../support/service.ts";
import { at, customer, tenant } from "./support/cast.ts";

const lastWeek = subDays(new Date(), 7);

async function imported(projectId: number, report: string, query?: Record<string, string>) {
  const { scanId } = await (await postScanReport(customer.api, projectId, report, query)).json();
  return endedScan(scanId);
}

const stored = (projectId: number) =>
  sql("select * from finding where project_id = $1 order by id", [projectId]);

test("a report is imported once, with one audit entry, and the team is told", async () => {
  const projectId = await scanningProject(tenant);
  const more = "<patch_publication_date>2020/01/02</patch_publication_date>";
  const report = nessusReport(lastWeek, {
    "192.0.2.1": [
      { plugin: 1, more },
      { plugin: 1, more },
      { plugin: 2, severity: 0 },
    ],
  });
  const scan = await imported(projectId, report, { name: "Misnamed.csv" });
  expect(scan).toMatchObject({
    state: "succeeded",
    format: "nessus",
    started_by_name: customer.name,
    metadata: { records: 3, merged: 1, added: 2, urgent: 1, covered: 1 },
  });
  expect(dayOf(scan.scanned_at ?? "")).toBe(dayOf(lastWeek));
  const before = await stored(projectId);

  const again = await postScanReport(customer.api, projectId, report);
  expect(await again.json()).toEqual({ scanId: scan.id, isRepeat: true });
  expect(await stored(projectId)).toEqual(before);
  const entries =
    "select new_values from audit_entry where entity = 'finding' and organisation_id = $1";
  expect(await sql(entries, [tenant.client.id])).toMatchObject([{ new_values: { added: 2 } }]);
  const urgent = { event: { _eq: "external-scanning.urgent" } };
  expect(await customer.api.rows("inbox_item", urgent, "subject")).toEqual([
    { subject: "1 urgent finding in Our external scanning" },
  ]);
  expect(await sql("select from scan_target where project_id = $1", [projectId])).toEqual([]);
});

test("a report that is cut off after thousands of good records imports nothing", async () => {
  const projectId = await scanningProject(tenant);
  const items = Array.from({ length: 2500 }, (_, port) => ({ plugin: 1, port }));
  const report = nessusReport(lastWeek, { "192.0.2.1": items, "192.0.2.2": items });
  const scan = await imported(projectId, report.slice(0, -200));
  expect(scan).toMatchObject({ state: "failed", metadata: null });
  expect(scan.failure).toMatch(/cut (off|short)|truncated|ends/i);
  expect(await stored(projectId)).toEqual([]);
  expect(await sql("select from finding_summary where project_id = $1", [projectId])).toEqual([]);
});

test("a report with no date takes the day that it is given", async () => {
  const report = "Plugin ID,Risk,Host,Protocol,Port,Name\n1,High,192.0.2.1,tcp,443,Old server\n";
  const scan = await imported(await scanningProject(tenant), report, { scannedOn: "2026-03-04" });
  expect(dayOf(scan.scanned_at ?? "")).toBe("2026-03-04");
});

test("a report whose date is too early says so, and can be given the right one", async () => {
  const projectId = await scanningProject(tenant);
  await reportFindings(projectId, [{ host: "192.0.2.1" }], { at: lastWeek });
  const clean = nessusReport(new Date("2021-06-18T12:00Z"), { "192.0.2.1": [] });
  expect((await imported(projectId, clean)).metadata).toMatchObject({
    fixed: 0,
    notes: [expect.stringContaining("dated 18/06/2021, before")],
  });
  const today = { scannedOn: dayOf(new Date()) };
  const corrected = await imported(projectId, clean, today);
  expect(corrected.metadata).toMatchObject({ fixed: 1, notes: [] });
  expect((await imported(projectId, clean, today)).id).toBe(corrected.id);
});

test("a wrong request is refused before the file is read", async () => {
  const projectId = await scanningProject(tenant);
  const problem = async (id: number, query = {}) =>
    (await (await postScanReport(customer.api, id, "x", query)).json()).message;
  expect(await problem((await at("started")).id)).toContain("not a vulnerability scanning project");
  expect(await problem(projectId, { scannedOn: "2999-01-01" })).toContain("in the future");
  expect(await problem(projectId, { scannedOn: "4 March" })).toContain("real date");

  const url = `${product().url}/api/projects/${projectId}/scan-reports?name=Huge.nessus`;
  const headers = {
    ...customer.api.headers,
    "content-length": 2 ** 31 + 1,
    "content-type": "text/xml",
  };
  const reply = await new Promise<string>((resolve) => {
    const sending = request(url, { method: "POST", headers }, async (response) => {
      resolve(await text(response));
      sending.destroy();
    });
    sending.on("error", () => undefined).write("<");
  });
  expect(reply).toContain("A report can be at most 2");
});

describe("a scan's job", () => {
  const service = serviceOnProduct();
  afterAll(() => service.close());

  async function waitingScan() {
    const { id } = await sqlOne<{ id: string }>(
      `insert into project_scans (project_id, organisation_id, origin, name)
       values ($1, $2, 'import', 'Slow') returning id`,
      [await scanningProject(tenant), tenant.client.id],
    );
    const stopper = new AbortController();
    return {
      id,
      stopper,
      run: (work: (run: ScanRun) => Promise<void>, timeLimitMinutes = 1) =>
        runScan(service.runtime, id, { stopping: stopper.signal }, { timeLimitMinutes }, work),
      read: () => sqlOne("select state, attempts, failure from project_scans where id = $1", [id]),
    };
  }

  const untilInterrupted = ({ signal }: ScanRun) =>
    new Promise<void>((_, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(new Error("Interrupted")));
    });

  test("stops when it is cancelled, and can no longer finish", async () => {
    const { id: scanId, run, read } = await waitingScan();
    await run(async (running) => {
      await customer.api.act("cancelScan", { scanId });
      const finishing = running.transact((context) => finishScan(context, running.scan));
      await expect(finishing).rejects.toThrow("cancelled");
      await untilInterrupted(running);
    });
    expect(await read()).toMatchObject({ state: "cancelled" });
    await expect(customer.api.act("cancelScan", { scanId })).rejects.toThrow("already ended");
  });

  test("fails at its time limit", async () => {
    const { run, read } = await waitingScan();
    await run(untilInterrupted, 0.001);
    expect(await read()).toMatchObject({
      state: "failed",
      failure: expect.stringContaining("time limit"),
    });
  });

  test("is tried three times after a fault, and then fails", async () => {
    const { run, read } = await waitingScan();
    const crash = () => Promise.reject(new Error("Crashed"));
    for (const attempts of [1, 2, 3]) {
      await expect(run(crash)).rejects.toThrow("Crashed");
      expect(await read()).toMatchObject({ state: "queued", attempts });
    }
    await run(crash);
    expect(await read()).toMatchObject({
      state: "failed",
      failure: expect.stringContaining("3 times"),
    });
  });

  test("waits for a restart without using up a try", async () => {
    const { run, read, stopper } = await waitingScan();
    const stopped = run((running) => (stopper.abort(), untilInterrupted(running)));
    await expect(stopped).rejects.toThrow("stopping");
    expect(await read()).toMatchObject({ state: "queued", attempts: 0 });
  });
});
