// Times imports on a running server. Like the baseline's, the clock starts with the file on its disk.
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { subDays } from "date-fns/subDays";
import { runScript } from "../cli/child.ts";
import { printProgress } from "../cli/output.ts";
import { ROOT } from "../cli/paths.ts";
import { sqlOne } from "../tests/support/database.ts";
import { scanningProject } from "../tests/support/findings.ts";
import {
  type RunningProduct,
  WITHOUT_DEMO,
  pointTestsAt,
  startProduct,
} from "../tests/support/product-process.ts";
import { type Tenant, createTenant } from "../tests/support/tenants.ts";
import { timeBareImport } from "./support/bare-import.ts";
import { median, rounded } from "./support/figures.ts";
import { writeNessusFile } from "./support/nessus-file.ts";
import { importFile, settle } from "./support/upload.ts";

const FINDINGS = 100_000;
const MANY = 1_000_000;
const ROUNDS = 5;

interface Setting {
  server: RunningProduct;
  importer: Tenant;
  bystander: Tenant;
}

interface Run {
  uploadSeconds: number;
  seconds: number;
  peakMb: number;
  slowestRequestMs: number;
}

async function residentMb({ child }: RunningProduct): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-o", "rss=", "-p", `${child.pid}`]);
  return Number(stdout) / 1024;
}

async function requestMs({ customer }: Tenant): Promise<number> {
  const start = performance.now();
  await customer.api.graphql("{ organisation { id name } }");
  return performance.now() - start;
}

/** The largest reading, of one taken five times a second until `work` ends. */
async function peakDuring(work: Promise<unknown>, read: () => Promise<number>): Promise<number> {
  let peak = 0;
  const ended = work.then(() => true);
  do peak = Math.max(peak, await read());
  while (!(await Promise.race([ended, sleep(200, false)])));
  return peak;
}

async function timeImport(
  { server, importer, bystander }: Setting,
  projectId: number,
  file: string,
  expected: { findings: number; scans: number },
): Promise<Run> {
  await settle();
  const done = importFile(importer.customer.api, projectId, file);
  const [peakMb, slowestRequestMs] = await Promise.all([
    peakDuring(done, () => residentMb(server)),
    peakDuring(done, () => requestMs(bystander)),
  ]);
  const stored = await sqlOne<{ all: number; right: number }>(
    `select count(*)::integer as all,
       count(*) filter (where status = 'Open' and jsonb_array_length(seen_in) = $2)::integer as right
     from finding where project_id = $1`,
    [projectId, expected.scans],
  );
  if (stored.all !== expected.findings || stored.right !== expected.findings) {
    throw new Error(`Expected ${expected.findings} findings, and found ${JSON.stringify(stored)}`);
  }
  return { ...(await done), peakMb, slowestRequestMs };
}

async function timeImports(setting: Setting, folder: string): Promise<Record<string, number>> {
  const [first = "", later = "", large = ""] = ["first", "later", "large"].map((name) =>
    path.join(folder, name),
  );
  await writeNessusFile(first, FINDINGS, subDays(new Date(), 8));
  await writeNessusFile(later, FINDINGS, subDays(new Date(), 1));
  await requestMs(setting.bystander);
  const idleMb = await residentMb(setting.server);

  const bare: number[] = [];
  const runs: Record<"first" | "sameFile" | "rescan", Run[]> = {
    first: [],
    sameFile: [],
    rescan: [],
  };
  for (let round = 1; round <= ROUNDS; round += 1) {
    printProgress(`Round ${round} of ${ROUNDS}`);
    await settle();
    bare.push(await timeBareImport(await scanningProject(setting.importer), first, FINDINGS));
    const projectId = await scanningProject(setting.importer, "internal");
    const time = (file: string, scans: number): Promise<Run> =>
      timeImport(setting, projectId, file, { findings: FINDINGS, scans });
    runs.first.push(await time(first, 1));
    runs.sameFile.push(await time(first, 1));
    runs.rescan.push(await time(later, 2));
  }

  printProgress("A million findings");
  await writeNessusFile(large, MANY, subDays(new Date(), 1));
  const projectId = await scanningProject(setting.importer, "internal");
  const million = await timeImport(setting, projectId, large, { findings: MANY, scans: 1 });

  const secondsOf = (some: Run[]): number => median(some.map(({ seconds }) => seconds));
  const ratioOf = (some: Run[]): number =>
    median(some.map(({ seconds }, round) => seconds / (bare[round] ?? 0)));
  const all = Object.values(runs).flat();
  return {
    ratio: rounded(Math.max(...Object.values(runs).map(ratioOf))),
    peak_mb: Math.round(Math.max(...all.map(({ peakMb }) => peakMb))),
    idle_mb: Math.round(idleMb),
    baseline_s: rounded(median(bare)),
    upload_s: rounded(median(all.map(({ uploadSeconds }) => uploadSeconds))),
    first_s: rounded(secondsOf(runs.first)),
    same_file_s: rounded(secondsOf(runs.sameFile)),
    rescan_s: rounded(secondsOf(runs.rescan)),
    million_s: rounded(million.seconds),
    million_growth: rounded(million.seconds / secondsOf(runs.first)),
    million_peak_mb: Math.round(million.peakMb),
    slowest_request_ms: Math.round(
      Math.max(...[...all, million].map((run) => run.slowestRequestMs)),
    ),
  };
}

/** The ratio is the slowest of a first import, a repeat and a rescan, over the bare import. */
export async function measure(): Promise<Record<string, number>> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-bench-"));
  // Built here, or the server would still hold the memory that building takes.
  await runScript([path.join(ROOT, "cli/task.mjs"), "build"]);
  const server = await startProduct({ DATA_DIR: path.join(folder, "data") }, WITHOUT_DEMO);
  try {
    pointTestsAt(server);
    const [importer, bystander] = [await createTenant(), await createTenant()];
    return await timeImports({ server, importer, bystander }, folder);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
}
