// Times loading an organisation's evidence, beside one plain count of the same findings.
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { transact } from "#actions/common";
import { loadEvidence } from "#actions/evidence";
import type { Evidence } from "#domain/evidence";
import type { ScanningKind } from "#domain/projects";
import { sql } from "../tests/support/database.ts";
import { scanningProject } from "../tests/support/findings.ts";
import setUpProduct from "../tests/support/product-setup.ts";
import { borrowedRuntime } from "../tests/support/service.ts";
import { createTenant } from "../tests/support/tenants.ts";
import { waitForJobs } from "../tests/support/waiting.ts";
import { median, rounded } from "./support/figures.ts";
import { writeNessusFile } from "./support/nessus-file.ts";
import { importFile, settle } from "./support/upload.ts";

const FINDINGS = 100_000;
const RUNS = 7;

type Figures = Record<"empty_ms" | "load_ms" | "count_ms" | "bytes", number>;

async function time(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return rounded(median(times));
}

function loaderOf(organisationId: string): () => Promise<Evidence> {
  const runtime = borrowedRuntime();
  return () => transact(runtime, { cause: "bench" }, (each) => loadEvidence(each, organisationId));
}

async function timeProject(kind: ScanningKind, file: string): Promise<Figures> {
  const tenant = await createTenant();
  const load = loaderOf(tenant.client.id);
  const empty_ms = await time(load);
  const projectId = await scanningProject(tenant, kind);
  await importFile(tenant.customer.api, projectId, file);
  await waitForJobs(projectId);
  await settle();
  if ((await load()).fixes.length === 0) throw new Error("The overdue findings were not found");
  const count = "select severity, count(*) from finding where project_id = $1 group by 1";
  return {
    empty_ms,
    load_ms: await time(load),
    count_ms: await time(() => sql(count, [projectId])),
    bytes: JSON.stringify({ ...(await load()), supportTable: [] }).length,
  };
}

/** The ratio is the worse of the two loads over its count. */
export async function measure(): Promise<{ ratio: number; internal: Figures; external: Figures }> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-bench-"));
  const stop = await setUpProduct();
  try {
    const file = path.join(folder, "report");
    await writeNessusFile(file, FINDINGS, new Date());
    const internal = await timeProject("internal", file);
    const external = await timeProject("external", file);
    const ratios = [internal, external].map(({ load_ms, count_ms }) => load_ms / count_ms);
    return { ratio: rounded(Math.max(...ratios)), internal, external };
  } finally {
    await stop?.();
    await rm(folder, { recursive: true });
  }
}
