// Times a partner's home page, which holds the portfolio, with 500 clients and with 50.
import { type DocumentNode, print } from "graphql";
import { CountdownsDocument } from "../web/features/home/Countdowns.generated.ts";
import {
  AttentionCountDocument,
  AttentionItemsDocument,
} from "../web/features/home/NeedsAttention.generated.ts";
import {
  PortfolioCountDocument,
  PortfolioDocument,
} from "../web/features/home/Portfolio.generated.ts";
import { RecentProjectsDocument } from "../web/features/home/RecentProjects.generated.ts";
import { SalesTasksDocument } from "../web/features/home/SalesTasks.generated.ts";
import { StageCountsDocument } from "../web/features/home/StageCounts.generated.ts";
import {
  RequestCountDocument,
  RequestsDocument,
} from "../web/features/requests/use-requests.generated.ts";
import { sql } from "../tests/support/database.ts";
import setUpProduct from "../tests/support/product-setup.ts";
import { type Tenant, createTenant } from "../tests/support/tenants.ts";
import { median, rounded } from "./support/figures.ts";
import { addClients } from "./support/portfolio-clients.ts";

const FEW = 50;
const MANY = 500;
const OTHER_PARTNERS = 4;
const WARM_UPS = 3;
const RUNS = 15;
const PAGE_SIZE = 20;

const BY_NAME = [{ name: "asc" }, { id: "asc" }];
const ORDERS = {
  urgency: [{ urgency: "asc_nulls_last" }, { due_on: "asc" }, ...BY_NAME],
  readiness: [{ readiness_rank: "asc_nulls_last" }, ...BY_NAME],
};

type Sort = keyof typeof ORDERS;
type Found = Record<string, unknown>[] | { aggregate: { count: number } };

interface Read {
  document: DocumentNode;
  variables?: Record<string, unknown>;
  /** How many rows it must give, or count. */
  rows?: number;
}

interface Partner {
  tenant: Tenant;
  clients: number;
}

/** The table's own reads, as Portfolio.tsx makes them. */
function tableReads({ tenant, clients }: Partner, sort: Sort): Read[] {
  const where = { partner_organisation_id: { _eq: tenant.partner.id }, name: { _ilike: "%%" } };
  const variables = { where, order: ORDERS[sort], limit: PAGE_SIZE, offset: 0 };
  return [
    { document: PortfolioDocument, variables, rows: PAGE_SIZE },
    { document: PortfolioCountDocument, variables: { where }, rows: clients },
  ];
}

const WAITING = { waits_on: { _in: ["team", "board", "partner", "sales"] } };
const UNDER_WAY = { status: { _neq: "closed" } };

/** The panels around the table. */
const OTHER_READS: Read[] = [
  { document: AttentionItemsDocument, variables: { where: WAITING, limit: 5 }, rows: 5 },
  { document: AttentionCountDocument, variables: { where: WAITING } },
  { document: SalesTasksDocument, variables: { limit: 6 } },
  { document: CountdownsDocument, rows: 4 },
  { document: RecentProjectsDocument, rows: 5 },
  {
    document: RequestsDocument,
    variables: { where: UNDER_WAY, order: [{ updated_at: "desc" }], limit: 5, offset: 0 },
  },
  { document: RequestCountDocument, variables: { where: UNDER_WAY } },
  { document: StageCountsDocument },
];

async function run({ tenant }: Partner, { document, variables, rows }: Read): Promise<Found> {
  const query = print(document).replace(/^subscription/m, "query");
  const reply = await tenant.partnerAdmin.api.graphql<Record<string, Found>>(query, variables);
  const [found = []] = Object.values(reply);
  const count = Array.isArray(found) ? found.length : found.aggregate.count;
  if (rows !== undefined && count !== rows) {
    throw new Error(`Expected ${rows} rows and got ${count} from ${query}`);
  }
  return found;
}

/** One after another, so that the figure is the work done, however many cores share it. */
async function time(partner: Partner, reads: Read[]): Promise<number> {
  const start = performance.now();
  for (const read of reads) await run(partner, read);
  return performance.now() - start;
}

async function checkOrder(partner: Partner): Promise<void> {
  const [page] = tableReads(partner, "readiness");
  const found = page && (await run(partner, page));
  if (!Array.isArray(found) || found.some(({ readiness }) => readiness !== "fail")) {
    throw new Error("The first page by readiness should hold only clients that fail.");
  }
}

async function partnerWith(clients: number): Promise<Partner> {
  const tenant = await createTenant();
  // A tenant comes with one.
  await addClients(tenant.partner.id, clients - 1);
  return { tenant, clients };
}

/** Median milliseconds, as "page_urgency_500_ms". The sizes take turns, so both meet any noise. */
async function timePages(partners: Partner[]): Promise<Record<string, number>> {
  const samples: Record<string, number[]> = {};
  for (let round = -WARM_UPS; round < RUNS; round += 1) {
    for (const partner of partners) {
      const others = await time(partner, OTHER_READS);
      for (const sort of ["urgency", "readiness"] as const) {
        const table = await time(partner, tableReads(partner, sort));
        if (round < 0) continue;
        (samples[`page_${sort}_${partner.clients}_ms`] ??= []).push(others + table);
        (samples[`table_${sort}_${partner.clients}_ms`] ??= []).push(table);
      }
    }
  }
  const medians = Object.entries(samples).map(([name, times]) => [name, rounded(median(times), 1)]);
  return Object.fromEntries(medians) as Record<string, number>;
}

function worstRatio(times: Record<string, number>, part: "page" | "table"): number {
  const timeOf = (sort: string, clients: number): number =>
    times[`${part}_${sort}_${clients}_ms`] ?? NaN;
  const ratios = Object.keys(ORDERS).map((sort) => timeOf(sort, MANY) / timeOf(sort, FEW));
  return rounded(Math.max(...ratios));
}

/** The ratio is the whole page's time with 500 clients over that with 50, in the worse order. */
export async function measure(): Promise<{ ratio: number } & Record<string, number>> {
  const stop = await setUpProduct();
  try {
    const [few, many] = [await partnerWith(FEW), await partnerWith(MANY)];
    for (let other = 0; other < OTHER_PARTNERS; other += 1) await partnerWith(MANY);
    await sql("vacuum analyze");
    await checkOrder(many);
    const times = await timePages([few, many]);
    return { ratio: worstRatio(times, "page"), table_ratio: worstRatio(times, "table"), ...times };
  } finally {
    await stop?.();
  }
}
