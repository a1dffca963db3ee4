import { utimes } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Assessment, assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { endedScan, postScanReport, scanningProject } from "../support/findings.ts";
import { nessusReport } from "../support/nessus.ts";
import { expectJobsToFinish } from "./support/load.ts";
import { eventually } from "./support/patience.ts";
import { beginUpload, sendBytes } from "./support/raw-upload.ts";
import { Server } from "./support/server.ts";

const HALF = Buffer.alloc(2 * 1024 * 1024, "Evidence\n");

const server = new Server();
let assessment: Assessment;
let scanningId: number;
beforeAll(async () => {
  await server.start();
  assessment = await assessmentAt("started");
  await assessment.attach();
  scanningId = await scanningProject(assessment.tenant);
});
afterAll(() => server.remove());

async function holdings() {
  return {
    files: await sql("select id from file order by id"),
    scans: await sql("select id from project_scans order by id"),
    stored: await server.storedFiles(),
    errors: await sql("select message from error_tracking"),
  };
}

const unfinished = async () => (await server.storedFiles()).filter((name) => /\.part$/.test(name));

async function halfOfAReport(isChunked = false) {
  const address = `/api/projects/${scanningId}/scan-reports?name=Half.nessus`;
  const length = isChunked ? undefined : 2 * HALF.length;
  const socket = await beginUpload(assessment.tenant.customer, address, length);
  socket.on("error", () => socket.destroy());
  if (isChunked) await sendBytes(socket, `${HALF.length.toString(16)}\r\n`);
  await sendBytes(socket, HALF);
  await eventually(async () => expect(await unfinished()).toHaveLength(1));
  return socket;
}

async function expectAReportToImport(plugin: number) {
  const report = nessusReport(new Date(), { "192.0.2.1": [{ plugin }] });
  const reply = await postScanReport(assessment.tenant.customer.api, scanningId, report);
  expect(await endedScan((await reply.json()).scanId)).toMatchObject({ state: "succeeded" });
  await expectJobsToFinish();
}

test("evidence that is cut half way leaves nothing, and the next upload works", async () => {
  const before = await holdings();
  const address = `/api/projects/${assessment.id}/answers/A7.8/evidence?name=Half.txt`;
  const socket = await beginUpload(assessment.tenant.customer, address, 2 * HALF.length);
  await sendBytes(socket, HALF);
  expect(await assessment.answer({ "A7.1": { text: "Saved meanwhile" } })).toBe(1);
  socket.destroy();

  const next = await assessment.attach("A7.8", "Whole.txt");
  const after = await holdings();
  expect(after.stored).toEqual([...before.stored, next].sort());
  expect(after.files).toHaveLength(before.files.length + 1);
  expect(after.errors).toEqual([]);
});

test.each([
  ["is reset", false, "resetAndDestroy", 1],
  ["is closed", false, "end", 2],
  ["is sent in chunks and closed", true, "end", 3],
] as const)("a scan report that %s half way leaves nothing", async (_, isChunked, cut, plugin) => {
  const before = await holdings();
  const socket = await halfOfAReport(isChunked);
  socket[cut]();
  await eventually(async () => expect(await holdings()).toEqual(before));
  await expectAReportToImport(plugin);
});

test("what a killed server had written of a report is swept away once it is old", async () => {
  const before = await holdings();
  await halfOfAReport();
  await server.kill();
  await server.start();
  await expectJobsToFinish();
  const [left = ""] = await unfinished();
  expect(left).not.toBe("");

  const yesterday = new Date(Date.now() - 24 * 3_600_000);
  await utimes(path.join(server.filesDir, left.slice(0, 2), left), yesterday, yesterday);
  await sql("select graphile_worker.add_job('sweep-unfinished-files')");
  await eventually(async () => expect(await holdings()).toEqual(before));
  await expectAReportToImport(4);
});
