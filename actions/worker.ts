import { randomUUID } from "node:crypto";
import { once, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Logger, type Runner, type RunnerOptions, parseCronItems, run } from "graphile-worker";
import type pg from "pg";
import { type Runtime, openPool } from "#actions/common";
import { Leases, type Monitor, REPORT_EVERY_MS, reportWorker } from "#actions/operations";
import { scannersHere } from "#actions/scanners";
import { LANES, type Lane } from "#domain/operations";
import { JOBS, LONG_JOBS } from "./registry.ts";
import { type Workplace, longTaskOf, taskOf } from "./tasks.ts";

/** For fetching and completing jobs. Each lane also listens on a connection of its own. */
const QUEUE_CONNECTIONS = 2;
const RESTART_AFTER_MS = 2000;

// With a key, each run replaces a waiting one, so a job that keeps failing does not pile up.
const SCHEDULES = JOBS.flatMap(({ name, schedule: match }) =>
  match ? { task: name, match, options: { jobKey: name } } : [],
);

export interface WorkerOptions {
  databaseUrl: string;
  lanes: readonly Lane[];
  monitor?: Monitor;
}

export interface Worker {
  pool: pg.Pool;
  /** Takes no more jobs, interrupts the long ones, and waits for all to end. */
  stop(): Promise<void>;
}

function laneOptions(workplace: Workplace, lane: Lane, pgPool: pg.Pool): RunnerOptions {
  const isGeneral = lane === "general";
  const longJobs = LONG_JOBS.filter((job) => job.lane === lane);
  const tasks = isGeneral
    ? JOBS.map((job) => [job.name, taskOf(workplace, job)] as const)
    : longJobs.map((job) => [job.name, longTaskOf(workplace, job)] as const);
  return {
    pgPool,
    taskList: Object.fromEntries(tasks),
    parsedCronItems: parseCronItems(isGeneral ? SCHEDULES : []),
    concurrency: LANES[lane],
    noHandleSignals: true,
    // Unbatched, the library leaves a failure to record a job's end uncaught, which is fatal.
    preset: { worker: { completeJobBatchDelay: 0, failJobBatchDelay: 0 } },
    logger: new Logger(() => (level, message, details) => {
      // A job's own failure has been reported already.
      if (String(level) !== "error" || details?.failure) return;
      workplace.runtime.onError(new Error(message));
    }),
  };
}

/** A runner gives up when it cannot record a job's end, and may then never finish stopping. */
function untilGivenUp(runner: Runner): Promise<unknown> {
  return Promise.race([runner.promise, once(runner.events, "pool:fatalError")]);
}

/** A runner stops for good after an outage of the database, so another takes its place. */
async function keepRunning(
  { runtime, stopping }: Workplace,
  first: Runner,
  options: RunnerOptions,
): Promise<void> {
  const stopped = new Promise((resolve) => stopping.addEventListener("abort", resolve));
  let runner: Runner | void = first;
  for (;;) {
    if (runner) await Promise.race([untilGivenUp(runner).catch(runtime.onError), stopped]);
    // It refuses if it has stopped already.
    const ending = runner?.stop().catch(() => undefined);
    if (stopping.aborted) return ending;
    if (!(await sleep(RESTART_AFTER_MS, true, { signal: stopping }).catch(() => false))) return;
    // A copy, or the library would give it the last runner's events.
    runner = await run({ ...options }).catch(runtime.onError);
  }
}

async function keepReporting(
  report: (isRunning: boolean) => Promise<void>,
  stopping: AbortSignal,
): Promise<void> {
  let isRunning = true;
  while (isRunning) {
    isRunning = await sleep(REPORT_EVERY_MS, true, { signal: stopping }).catch(() => false);
    // An outage is reported by the leases, and the next report makes up for this one.
    await report(isRunning).catch(() => undefined);
  }
}

export async function startWorker(runtime: Runtime, options: WorkerOptions): Promise<Worker> {
  const { databaseUrl, lanes, monitor } = options;
  const stopper = new AbortController();
  setMaxListeners(0, stopper.signal);
  const leases = new Leases({
    databaseUrl,
    scheduledTasks: lanes.includes("general") ? SCHEDULES.map(({ task }) => task) : [],
    onFreed: (count) => monitor?.jobsFreed(count),
    onError: runtime.onError,
  });
  const workplace = { runtime, leases, monitor, stopping: stopper.signal };
  const pool = openPool(databaseUrl, lanes.length + QUEUE_CONNECTIONS);
  const self = { id: randomUUID(), lanes, mailFrom: runtime.smtp?.from };
  const report = (isRunning: boolean): Promise<void> =>
    reportWorker(runtime.database, { ...self, scanners: scannersHere(), isRunning });
  const loops: Promise<void>[] = [];

  async function shutDown(): Promise<void> {
    stopper.abort();
    await Promise.all(loops);
    await Promise.all([leases.close(), pool.end()]);
  }

  try {
    await leases.open();
    await report(true);
    loops.push(keepReporting(report, stopper.signal));
    for (const lane of lanes) {
      const runnerOptions = laneOptions(workplace, lane, pool);
      loops.push(keepRunning(workplace, await run(runnerOptions), runnerOptions));
    }
  } catch (error) {
    await shutDown();
    throw error;
  }
  let stopped: Promise<void> | undefined;
  return { pool, stop: () => (stopped ??= shutDown()) };
}
