// Times live queries from a commit to the message that shows it, beside refetching once a second.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { printProgress } from "../cli/output.ts";
import { product } from "../tests/support/product.ts";
import { onEstate, untilJobsAreDone } from "./support/estate/index.ts";
import { median, percentile, rounded } from "./support/figures.ts";
import { REFETCH_MS, type Stop, byRefetching, overSocket } from "./support/live/feeds.ts";
import { Subscriber } from "./support/live/subscriber.ts";
import { type Audience, gatherAudience } from "./support/live/subscriptions.ts";
import { Writer } from "./support/live/writer.ts";
import { type PageReads, loadPageReads, runBare } from "./support/page-reads.ts";

const WRITES_A_SECOND = 20;
/** Long enough for every socket to expire. */
const LIVE_SECONDS = 60;
const BASELINE_SECONDS = 20;
/** Less than the engine's periodic refetch takes to come round, so that it cannot hide a loss. */
const LOST_AFTER_MS = 5000;
const OPEN_AT_ONCE = 50;
const MOST_OPENING_MS = 30_000;

interface Setting extends Audience {
  reads: PageReads;
  writer: Writer;
  database: pg.Pool;
}

interface Run {
  subscribers: Subscriber[];
  writesASecond: number;
}

async function waitUntil(isDone: () => boolean, mostMs: number): Promise<void> {
  const deadline = performance.now() + mostMs;
  while (!isDone() && performance.now() < deadline) await sleep(20);
}

const normalised = (text: string | undefined): string => JSON.stringify(JSON.parse(text ?? "null"));

/** Once the writes and their jobs are over, each subscriber must hold what the database does. */
async function checkResults({ reads, database }: Setting, all: Subscriber[]): Promise<void> {
  await waitUntil(() => all.every(({ awaited }) => awaited.length === 0), LOST_AFTER_MS);
  for (const subscriber of all.filter(({ awaited }) => awaited.length > 0)) {
    subscriber.fail(`was never sent ${subscriber.awaited.length} of its writes`);
  }
  await untilJobsAreDone();
  for (const subscriber of all) {
    const statements = reads.statementsOf(subscriber.subscription);
    const expected = normalised(await runBare(database, statements));
    const isRight = (): boolean => normalised(subscriber.latest) === expected;
    await waitUntil(isRight, LOST_AFTER_MS);
    if (!isRight()) subscriber.fail(`holds ${subscriber.latest}\nin place of ${expected}`);
    if (subscriber.faults.length > 0) throw new Error(subscriber.faults.join("\n"));
  }
}

async function run(
  setting: Setting,
  seconds: number,
  feed: (subscriber: Subscriber) => Stop,
): Promise<Run> {
  const { subscriptions, tenants, writer } = setting;
  const tenantIds = new Set(tenants.map(({ client }) => client.id));
  const subscribers = subscriptions.map((each) => new Subscriber(each, writer, tenantIds));
  const stops: Stop[] = [];
  try {
    for (let first = 0; first < subscribers.length; first += OPEN_AT_ONCE) {
      const opening = subscribers.slice(first, first + OPEN_AT_ONCE);
      stops.push(...opening.map(feed));
      await waitUntil(() => opening.every(({ latest }) => latest), REFETCH_MS / 4);
    }
    await waitUntil(() => subscribers.every(({ latest }) => latest), MOST_OPENING_MS);
    writer.onCommit = (write) => subscribers.forEach((subscriber) => subscriber.expect(write));
    const writesASecond = await writer.keepWriting(tenants, WRITES_A_SECOND, seconds);
    await checkResults(setting, subscribers);
    return { subscribers, writesASecond };
  } finally {
    await Promise.all(stops.map((stop) => stop()));
  }
}

const delaysOf = (some: Subscriber[]): number[] => some.flatMap(({ delaysMs }) => delaysMs);

async function compare(setting: Setting): Promise<{ ratio: number } & Record<string, number>> {
  const { reads, database, writer, tenants, partner } = setting;
  // A mark in each project's name shows which of them a short list holds.
  for (const tenant of tenants) await writer.write("project", tenant);
  await untilJobsAreDone();

  printProgress(`Live queries, for ${LIVE_SECONDS} seconds`);
  let connections = 0;
  const live = await run(setting, LIVE_SECONDS, (subscriber) =>
    overSocket(subscriber, () => (connections += 1)),
  );
  printProgress(`The baseline, for ${BASELINE_SECONDS} seconds`);
  const baseline = await run(setting, BASELINE_SECONDS, (subscriber) =>
    byRefetching(subscriber, database, reads.statementsOf(subscriber.subscription)),
  );

  const delays = delaysOf(live.subscribers);
  const ofPartner = live.subscribers.filter(({ subscription }) => subscription.person === partner);
  const baselineP95 = percentile(delaysOf(baseline.subscribers), 95);
  return {
    // A baseline that falls behind its own interval must not flatter us.
    ratio: rounded(percentile(delays, 95) / Math.min(baselineP95, REFETCH_MS), 3),
    median_ms: rounded(median(delays), 1),
    p95_ms: rounded(percentile(delays, 95), 1),
    slowest_ms: Math.round(Math.max(...delays)),
    partner_p95_ms: rounded(percentile(delaysOf(ofPartner), 95), 1),
    baseline_p95_ms: Math.round(baselineP95),
    messages: delays.length,
    writes_a_second: rounded(live.writesASecond, 1),
    subscribers: live.subscribers.length,
    reconnections: connections - live.subscribers.length,
    tenants: tenants.length + 1,
    partner_clients: partner.reach.length - 1,
  };
}

/** The ratio is our 95th percentile over the baseline's. */
export function measure(): Promise<{ ratio: number }> {
  return onEstate(async () => {
    const reads = await loadPageReads();
    printProgress("Signing in");
    const audience = await gatherAudience(reads);
    const connectionString = product().databaseUrl;
    const database = new pg.Pool({ connectionString, max: 4 });
    const connection = new pg.Client({ connectionString });
    await connection.connect();
    try {
      return await compare({ ...audience, reads, database, writer: new Writer(connection) });
    } finally {
      await Promise.all([database.end(), connection.end()]);
    }
  });
}
