// Times a tenant's dashboard as the database, and the tenant's own project, grow tenfold.
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { subDays } from "date-fns/subDays";
import { type DocumentNode, print } from "graphql";
import { dayOf } from "#domain/common";
import { findingsWhere } from "#domain/findings";
import { printProgress } from "../cli/output.ts";
import { FindingPageDocument } from "../web/features/findings/list/use-finding-page.generated.ts";
import {
  FindingTrendDocument,
  ScanningDashboardDocument,
} from "../web/features/scanning/dashboard/DashboardPage.generated.ts";
import type { Api, Variables } from "../tests/support/api.ts";
import { scanningProject } from "../tests/support/findings.ts";
import setUpProduct from "../tests/support/product-setup.ts";
import { type Tenant, createTenant } from "../tests/support/tenants.ts";
import { median, rounded } from "./support/figures.ts";
import { writeNessusFile } from "./support/nessus-file.ts";
import { importFile, settle } from "./support/upload.ts";

const TENANTS = 10;
const RUNS = 300;
const PAGE = 25;

interface Holder {
  tenant: Tenant;
  projectId: number;
}

type Counts = Record<string, number>;

/** One of the page's own operations, as a query. */
function reader(document: DocumentNode): <Data>(api: Api, variables: Variables) => Promise<Data> {
  const query = print(document).replace(/^subscription/m, "query");
  return (api, variables) => api.graphql(query, variables);
}

const [standing, trend, findingPage] = [
  reader(ScanningDashboardDocument),
  reader(FindingTrendDocument),
  reader(FindingPageDocument),
];

function openIn({
  critical = 0,
  high = 0,
  medium = 0,
  low = 0,
  informational = 0,
}: Counts): number {
  return critical + high + medium + low + informational;
}

async function readDashboard(api: Api, projectId: number, findings: number): Promise<void> {
  const now = await standing<{ project_by_pk: { finding_summary: Counts } }>(api, { projectId });
  const days = await trend<{ finding_trend: Counts[] }>(api, { projectId, limit: 366 });
  const counted = [now.project_by_pk.finding_summary, days.finding_trend[0] ?? {}].map(openIn);
  if (counted.some((count) => count !== findings)) {
    throw new Error(`Expected ${findings} open findings, and the dashboard has ${counted.join()}`);
  }
}

async function readFirstPage(api: Api, projectId: number): Promise<void> {
  const { finding } = await findingPage<{ finding: { severity: string }[] }>(api, {
    projectId,
    where: findingsWhere(projectId, {}, dayOf(new Date())),
    orderBy: [{ priority: "asc" }, { severity: "desc" }, { due_on: "asc" }, { id: "asc" }],
    limit: PAGE,
    offset: 0,
    mustCount: false,
  });
  if (finding.filter(({ severity }) => severity === "critical").length !== PAGE) {
    throw new Error("The first page is not the worst findings");
  }
}

/** The median in milliseconds, after as many runs again to warm up. */
async function time(read: () => Promise<void>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * RUNS; run += 1) {
    const start = performance.now();
    await read();
    times.push(performance.now() - start);
  }
  return rounded(median(times.slice(RUNS)));
}

/** Grows every project, through real imports, until the database holds this many findings. */
async function timeAt(total: number, holders: Holder[], file: string, at: Date): Promise<Counts> {
  printProgress(`${total} findings`);
  const each = total / TENANTS;
  await writeNessusFile(file, each, at);
  for (const { tenant, projectId } of holders)
    await importFile(tenant.customer.api, projectId, file);
  await settle();

  const [{ tenant, projectId }] = holders as [Holder];
  const { customer, partnerAdmin } = tenant;
  return {
    dashboard: await time(() => readDashboard(customer.api, projectId, each)),
    first_page: await time(() => readFirstPage(customer.api, projectId)),
    partner_dashboard: await time(() => readDashboard(partnerAdmin.api, projectId, each)),
    partner_first_page: await time(() => readFirstPage(partnerAdmin.api, projectId)),
  };
}

/** The ratio is the worst of each read's time with 1,000,000 findings over that with 100,000. */
export async function measure(): Promise<{ ratio: number; small_ms: Counts; large_ms: Counts }> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-bench-"));
  const stop = await setUpProduct();
  try {
    const holders: Holder[] = [];
    while (holders.length < TENANTS) {
      const tenant = await createTenant();
      holders.push({ tenant, projectId: await scanningProject(tenant, "internal") });
    }
    const file = path.join(folder, "report");
    const small = await timeAt(100_000, holders, file, subDays(new Date(), 8));
    const large = await timeAt(1_000_000, holders, file, subDays(new Date(), 1));
    const ratios = Object.entries(small).map(([read, ms]) => (large[read] ?? Infinity) / ms);
    return { ratio: rounded(Math.max(...ratios)), small_ms: small, large_ms: large };
  } finally {
    await stop?.();
    await rm(folder, { recursive: true });
  }
}
