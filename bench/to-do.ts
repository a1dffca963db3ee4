// Times a tenant's to-do list as the database, and the tenant's own findings, grow tenfold.
import { type DocumentNode, print } from "graphql";
import { dayOf } from "#domain/common";
import { TO_DO_ORDER, type ToDoFilter, toDoWhere } from "#domain/to-do";
import { printProgress } from "../cli/output.ts";
import {
  ToDoItemsDocument,
  type ToDoItemsQuery,
  ToDoRevisionDocument,
  ToDoTotalsDocument,
} from "../web/features/to-do/to-do.generated.ts";
import type { Api, Variables } from "../tests/support/api.ts";
import { sql, sqlOne } from "../tests/support/database.ts";
import { scanningProject } from "../tests/support/findings.ts";
import setUpProduct from "../tests/support/product-setup.ts";
import { type Tenant, createTenant } from "../tests/support/tenants.ts";
import { waitForJobs } from "../tests/support/waiting.ts";
import { median, rounded } from "./support/figures.ts";
import { settle } from "./support/upload.ts";

const TENANTS = 10;
const FIXES = 2000;
const RUNS = 30;
const ORDER_BY = TO_DO_ORDER.map(([column, direction]) => ({ [column]: direction }));

interface Holder {
  tenant: Tenant;
  projectId: number;
}

type Times = Record<string, number>;

/** One of the page's own operations, as a query. */
function read<Data>(api: Api, document: DocumentNode, variables: Variables): Promise<Data> {
  return api.graphql(print(document).replace(/^subscription/m, "query"), variables);
}

async function addHolder(): Promise<Holder> {
  const tenant = await createTenant();
  const projectId = await scanningProject(tenant, "internal");
  await sql(
    `insert into vulnerability
       (id, project_id, organisation_id, source, check_id, title, fix_id, described_at)
     select gen_random_uuid(), $1, $2, 'nessus', n, 'Update package ' || n, gen_random_uuid(), now()
     from generate_series(1, ${FIXES}) n`,
    [projectId, tenant.client.id],
  );
  return { tenant, projectId };
}

/** Gives every fix this many more hosts, and waits for the list to follow. */
async function addHosts({ projectId }: Holder, hosts: number): Promise<void> {
  await sql(
    `insert into finding (
       id, project_id, organisation_id, vulnerability_id, source, asset, check_id, host, title,
       severity, first_seen_at, last_seen_at, priority
     )
     select gen_random_uuid(), project_id, organisation_id, id, source, host, check_id, host, title,
       (enum_range('low'::finding_severity, null))[1 + check_id::integer % 4],
       now() - make_interval(days => check_id::integer % 31), now(), 3
     from vulnerability, generate_series(1, $2::integer) host where project_id = $1`,
    [projectId, hosts],
  );
  await sql("select graphile_worker.add_job('recount-findings', $1)", [{ projectId }]);
  await waitForJobs(projectId);
}

async function readPage(api: Api, organisationId: string, filter: ToDoFilter): Promise<void> {
  const where = toDoWhere(organisationId, filter, { userId: "", today: dayOf(new Date()) });
  const variables = { where, orderBy: ORDER_BY, limit: 20, offset: 0 };
  const { items, matching } = await read<ToDoItemsQuery>(api, ToDoItemsDocument, variables);
  if (matching.aggregate?.count !== FIXES || items[0]?.severity !== "critical") {
    throw new Error("The first page is not the worst of all the fixes");
  }
}

/** The median in milliseconds, after as many runs again to warm up. */
async function time(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * RUNS; run += 1) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return rounded(median(times.slice(RUNS)));
}

async function timeAt(total: number, holders: [Holder, ...Holder[]]): Promise<Times> {
  printProgress(`${total} findings`);
  const [{ tenant, projectId }] = holders;
  const held = "select count(*)::integer from finding where project_id = $1";
  const { count } = await sqlOne<{ count: number }>(held, [projectId]);
  for (const holder of holders) await addHosts(holder, (total / TENANTS - count) / FIXES);
  await settle();

  const { api } = tenant.customer;
  const organisationId = tenant.client.id;
  return {
    revision: await time(() => read(api, ToDoRevisionDocument, { organisationId })),
    counts: await time(() => read(api, ToDoTotalsDocument, { organisationId })),
    first_page: await time(() => readPage(api, organisationId, {})),
    search: await time(() => readPage(api, organisationId, { search: "package" })),
    partner_first_page: await time(() => readPage(tenant.partnerAdmin.api, organisationId, {})),
  };
}

/** The ratio is the worst of each read's time with 1,000,000 findings over that with 100,000. */
export async function measure(): Promise<{ ratio: number; small_ms: Times; large_ms: Times }> {
  const stop = await setUpProduct();
  try {
    const holders: [Holder, ...Holder[]] = [await addHolder()];
    while (holders.length < TENANTS) holders.push(await addHolder());
    const small = await timeAt(100_000, holders);
    const large = await timeAt(1_000_000, holders);
    const ratios = Object.entries(small).map(([name, ms]) => (large[name] ?? Infinity) / ms);
    return { ratio: rounded(Math.max(...ratios)), small_ms: small, large_ms: large };
  } finally {
    await stop?.();
  }
}
