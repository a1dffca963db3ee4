import { randomBytes } from "node:crypto";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { stranger } from "../support/api.ts";
import { type Assessment, assessmentAt } from "../support/assessments.ts";
import { sql } from "../support/database.ts";
import { endedScan, postScanReport, scanningProject } from "../support/findings.ts";
import { nessusReport } from "../support/nessus.ts";
import { scanNow, statusesIn } from "../support/portal-scans.ts";
import { expectJobsToFinish } from "./support/load.ts";
import { eventually } from "./support/patience.ts";
import { uploadWhole } from "./support/raw-upload.ts";
import { pathWithFakeNmap, projectToScan } from "./support/scanning.ts";
import { Server } from "./support/server.ts";
import { type SmallDisk, mountSmallDisk, whyNoSmallDisks } from "./support/small-disk.ts";
import { messagesIn } from "./support/writers/messages.ts";

const whyNot = whyNoSmallDisks();
if (whyNot) console.warn(`Skipped: ${whyNot}`);

/** Repeats a write until it is refused, and gives the refusal's words. */
async function firstRefusal(write: () => Promise<unknown>): Promise<string> {
  for (let count = 0; count < 500; count += 1) {
    const refusal = await write().then(() => undefined, String);
    if (refusal) return refusal;
  }
  throw new Error("Nothing was refused.");
}

describe.skipIf(whyNot)("a full disk", () => {
  let server: Server;
  let disks: Record<"files" | "temporary" | "postgres", SmallDisk>;
  let temporary: string;
  let assessment: Assessment;

  beforeAll(async () => {
    server = new Server();
    temporary = path.join(server.dataDir, "temporary");
    disks = {
      files: mountSmallDisk(server.filesDir, 8),
      temporary: mountSmallDisk(temporary, 8),
      postgres: mountSmallDisk(server.postgresHome, 200),
    };
    const PATH = pathWithFakeNmap(path.join(server.dataDir, "programs"));
    await server.start({ PATH, TMPDIR: temporary });
    assessment = await assessmentAt("started");
  });

  afterAll(async () => {
    await server.stop();
    for (const disk of Object.values(disks)) await disk.unmount();
    await server.remove();
  });

  test("for files refuses uploads, and nothing else", async () => {
    const { customer } = assessment.tenant;
    const scanningId = await scanningProject(assessment.tenant);
    const earlier = await assessment.attach("A7.8", "Earlier.txt", "Kept");
    disks.files.fill(100_000);

    const large = "Evidence\n".repeat(100_000);
    await expect(assessment.attach("A7.8", "Large.txt", large)).rejects.toThrow(
      "The server's disk for files is full, so nothing was saved.",
    );
    const address = `/api/projects/${scanningId}/scan-reports?name=Large.nessus`;
    const reply = await uploadWhole(customer, address, Buffer.alloc(50_000_000, " "));
    expect(reply).toMatch(/^HTTP\/1.1 507 .*disk for files is full/s);
    expect(server.log).toContain("no space left on device");
    expect(await server.storedFiles()).toEqual([earlier, "ballast"].sort());
    expect(await sql("select id from file")).toEqual([{ id: earlier }]);
    expect(await sql("select id from project_scans")).toEqual([]);

    expect(await assessment.answer({ "A7.1": { text: "Saved meanwhile" } })).toBe(1);
    expect(await (await customer.api.fetch(`/api/files/${earlier}`)).text()).toBe("Kept");
    disks.files.free();
    await assessment.attach("A7.8", "Large.txt", large);
  });

  test("for temporary files fails a scan, and nothing else", async () => {
    const { user, projectId } = await projectToScan();
    expect(await scanNow(user, projectId)).toMatchObject({ state: "succeeded" });
    const found = await statusesIn(projectId);
    disks.temporary.fill();

    expect(await scanNow(user, projectId)).toMatchObject({
      state: "failed",
      failure: expect.stringContaining("The scanning server's temporary folder is full"),
    });
    expect(server.log).toMatch(/A scanner could not write to .*temporary, which is full/);
    expect(await statusesIn(projectId)).toEqual(found);
    expect((await readdir(temporary)).filter((name) => name.includes("scan"))).toEqual([]);

    await assessment.attach("A7.8", "Meanwhile.txt");
    const report = nessusReport(new Date(), { "192.0.2.1": [{ plugin: 1 }] });
    const { scanId } = await (await postScanReport(user.api, projectId, report)).json();
    expect(await endedScan(scanId)).toMatchObject({ state: "succeeded" });
    disks.temporary.free();
    expect(await scanNow(user, projectId)).toMatchObject({ state: "succeeded" });
  });

  test("for Postgres refuses writes, stops it in the end, and loses nothing", async () => {
    const { customer, partnerAdmin, client } = assessment.tenant;
    const sent: string[] = [];
    async function say() {
      const body = randomBytes(1000).toString("hex");
      await assessment.say(customer, body);
      sent.push(body);
    }
    // So that the log has room, and it is the tables that run out first.
    await sql("select pg_switch_wal()");
    await say();
    disks.postgres.fill();

    expect(await firstRefusal(say)).toContain("database query error");
    await eventually(() => expect(server.log).toContain("No space left on device"));
    const project = { organisationId: client.id, projectTypeId: "cyber-essentials", name: "More" };
    expect(await firstRefusal(() => partnerAdmin.api.act("createProject", project))).toContain(
      "The database's disk is full, so nothing was saved.",
    );
    expect(await customer.api.rows("project_message", assessment.where)).toHaveLength(sent.length);

    // Postgres cannot go on once it has no room for its write-ahead log.
    await firstRefusal(() => sql("select pg_logical_emit_message(true, '', ''), pg_switch_wal()"));
    await eventually(() => expect(server.log).toMatch(/Postgres .*: its disk is full/));
    expect((await stranger.fetch("/healthz")).status).toBe(503);
    expect((await stranger.fetch("/")).status).toBe(200);

    disks.postgres.free();
    await eventually(async () => expect((await stranger.fetch("/healthz")).status).toBe(200));
    await say();
    expect(await messagesIn(assessment.id)).toEqual(sent);
    await expectJobsToFinish();
  });
});
