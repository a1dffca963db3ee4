// The installation that the benchmarks of reads share: 2,000 organisations and 1,000,000 findings.
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { printProgress } from "../../../cli/output.ts";
import { sql, sqlOne } from "../../../tests/support/database.ts";
import { pointTestsAt, startProduct } from "../../../tests/support/product-process.ts";
import { settle } from "../upload.ts";
import { copyDemo } from "./copy-demo.ts";
import { addFindings } from "./findings.ts";

const ORGANISATIONS = 2000;
const FINDINGS = 1_000_000;
const MOST_WAIT_FOR_JOBS_MS = 60_000;

export interface EstateSize {
  organisations: number;
  findings: number;
}

function sizeOfEstate(): Promise<EstateSize> {
  return sqlOne(
    `select (select count(*)::integer from organisation) as organisations,
       (select count(*)::integer from finding) as findings`,
  );
}

export async function untilJobsAreDone(): Promise<void> {
  const due = "select from graphile_worker.jobs where run_at <= now() and attempts < 2 limit 1";
  const deadline = Date.now() + MOST_WAIT_FOR_JOBS_MS;
  while (Date.now() < deadline && (await sql(due)).length > 0) await sleep(200);
}

/** Only while it is built. What is measured runs with the product's own settings. */
async function withoutSafety(build: () => Promise<void>): Promise<void> {
  const hasty = { fsync: "off", full_page_writes: "off", autovacuum: "off", max_wal_size: "8GB" };
  for (const [name, value] of Object.entries(hasty)) {
    await sql(`alter system set ${name} = '${value}'`);
  }
  await sql("select pg_reload_conf()");
  try {
    await build();
  } finally {
    await sql("alter system reset all");
    await sql("select pg_reload_conf()");
  }
}

async function build(): Promise<void> {
  await untilJobsAreDone();
  printProgress(`Copying the demo until there are ${ORGANISATIONS} organisations`);
  await copyDemo(ORGANISATIONS);
  printProgress(`Adding ${FINDINGS} findings`);
  await addFindings(FINDINGS);
  printProgress("Vacuuming");
  await settle();
}

async function measureOn<Result>(measure: () => Promise<Result>): Promise<Result & EstateSize> {
  if ((await sizeOfEstate()).findings < FINDINGS) await withoutSafety(build);
  await untilJobsAreDone();
  const size = await sizeOfEstate();
  return { ...(await measure()), ...size };
}

/** Measures on a product that holds the estate. ESTATE_DIR names a folder to keep it in. */
export async function onEstate<Result>(
  measure: () => Promise<Result>,
): Promise<Result & EstateSize> {
  if (process.env.GATEHOUSE_TEST_URL) return measureOn(measure);
  const kept = process.env.ESTATE_DIR;
  const folder = kept ?? (await mkdtemp(path.join(os.tmpdir(), "gatehouse-bench-")));
  try {
    printProgress("Starting the product");
    const server = await startProduct({ DATA_DIR: folder });
    pointTestsAt(server);
    return await measureOn(measure).finally(() => server.stop());
  } finally {
    if (!kept) await rm(folder, { recursive: true });
  }
}
