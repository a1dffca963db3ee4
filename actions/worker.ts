import {
  type Job as QueuedJob,
  Logger,
  type RunnerOptions,
  type Task,
  parseCronItems,
  run,
} from "graphile-worker";
import { sql } from "kysely";
import type pg from "pg";
import {
  type Attempt,
  type Context,
  type Job,
  type LongJob,
  type Runtime,
  openPool,
  transact,
} from "#actions/common";
import { clearFailure, recordFailure } from "#actions/operations";
import { JOBS, LONG_JOBS } from "./registry.ts";

const CONCURRENCY = 3;
const LANES: Record<LongJob<unknown>["lane"], number> = {
  webhooks: 4,
  scans: 2,
  imports: 2,
  syncs: 1,
  polls: 2,
  uploads: 1,
  reports: 1,
  payments: 2,
};

/** With a job's id, names the advisory lock that it holds while it runs. */
const RUNNING = "gatehouse job ";

export interface Worker {
  stop(): Promise<void>;
}

async function failing(runtime: Runtime, queued: QueuedJob, error: unknown): Promise<never> {
  await recordFailure(runtime, queued, error).catch(runtime.onError);
  throw error;
}

async function announceFailure(
  runtime: Runtime,
  job: Job<unknown>,
  payload: unknown,
): Promise<void> {
  if (!job.onFailure) return;
  await transact(runtime, { cause: job.name }, async (context) =>
    job.onFailure?.(context, payload),
  );
}

function taskOf(runtime: Runtime, job: Job<unknown>): Task {
  return (payload, { job: queued }) =>
    transact(runtime, { cause: job.name }, async (context) => {
      const lock = sql`select pg_advisory_xact_lock(hashtextextended(${RUNNING + queued.id}, 0))`;
      await lock.execute(context.tx);
      await job.run(context, payload);
      await clearFailure(context, queued);
    }).catch(async (error: unknown) => {
      await announceFailure(runtime, job, payload).catch(runtime.onError);
      return failing(runtime, queued, error);
    });
}

/** A connection holds the lock in place of a transaction, which would stall vacuuming for hours. */
function longTaskOf(
  runtime: Runtime,
  job: LongJob<unknown>,
  pool: pg.Pool,
  attempt: Attempt,
): Task {
  return async (payload, { job: queued }) => {
    const holder = await pool.connect();
    try {
      await holder.query("select pg_advisory_lock(hashtextextended($1, 0))", [RUNNING + queued.id]);
      await job.run(runtime, payload, attempt);
      await transact(runtime, { cause: job.name }, (context) => clearFailure(context, queued));
    } catch (error) {
      if (attempt.stopping.aborted) throw error;
      await failing(runtime, queued, error);
    } finally {
      holder.release(true);
    }
  };
}

/** The queue would leave a crashed server's jobs locked for four hours. */
async function freeAbandonedJobs({ tx }: Context): Promise<void> {
  await sql`
    select graphile_worker.force_unlock_workers(array(
      select locked_by from graphile_worker.jobs where locked_by is not null group by locked_by
      having bool_and(pg_try_advisory_xact_lock(hashtextextended(${RUNNING}::text || id, 0)))
    ))`.execute(tx);
}

export async function startWorker(
  runtime: Runtime,
  databaseUrl: string,
  onError: (error: unknown) => void,
): Promise<Worker> {
  // With a key, each run replaces a waiting one, so a job that keeps failing does not pile up.
  const schedule = JOBS.flatMap(({ name, schedule: match }) =>
    match ? { task: name, match, options: { jobKey: name } } : [],
  );
  await transact(runtime, { cause: "start" }, async (context) => {
    await freeAbandonedJobs(context);
    for (const { task } of schedule) {
      await sql`select graphile_worker.add_job(${task}, job_key => ${task})`.execute(context.tx);
    }
  });

  // Each runner listens on one connection, and each long job holds another.
  const forLanes = Object.values(LANES).reduce((sum, workers) => sum + workers + 1, 0);
  const pgPool = openPool(databaseUrl, CONCURRENCY + 1 + forLanes);
  const shared: RunnerOptions = {
    pgPool,
    noHandleSignals: true,
    logger: new Logger(() => (level, message, details) => {
      // A job's own failure has been reported already.
      if (String(level) === "error" && !details?.failure) onError(new Error(message));
    }),
  };
  const runners = [
    await run({
      ...shared,
      taskList: Object.fromEntries(JOBS.map((job) => [job.name, taskOf(runtime, job)])),
      parsedCronItems: parseCronItems(schedule),
      concurrency: CONCURRENCY,
    }),
  ];
  const stopper = new AbortController();
  for (const [lane, concurrency] of Object.entries(LANES)) {
    const tasks = LONG_JOBS.filter((job) => job.lane === lane).map((job): [string, Task] => [
      job.name,
      longTaskOf(runtime, job, pgPool, { stopping: stopper.signal }),
    ]);
    if (tasks.length === 0) continue;
    const taskList = Object.fromEntries(tasks);
    runners.push(await run({ ...shared, taskList, parsedCronItems: [], concurrency }));
  }
  return {
    async stop() {
      const stopped = Promise.all(runners.map((runner) => runner.stop()));
      stopper.abort();
      await stopped;
      await pgPool.end();
    },
  };
}
