import { Logger, type Task, parseCronItems, run } from "graphile-worker";
import { sql } from "kysely";
import { type Context, type Job, type Runtime, openPool, transact } from "#actions/common";
import { clearFailure, recordFailure } from "#actions/operations";
import { JOBS } from "./registry.ts";

const CONCURRENCY = 3;

/** With a job's id, names the advisory lock that it holds while it runs. */
const RUNNING = "gatehouse job ";

export interface Worker {
  stop(): Promise<void>;
}

function taskOf(runtime: Runtime, job: Job<unknown>): Task {
  return async (payload, { job: queued }) => {
    try {
      await transact(runtime, { cause: job.name }, async (context) => {
        const lock = sql`select pg_advisory_xact_lock(hashtextextended(${RUNNING + queued.id}, 0))`;
        await lock.execute(context.tx);
        await job.run(context, payload);
        await clearFailure(context, queued);
      });
    } catch (error) {
      await recordFailure(runtime, queued, error).catch(runtime.onError);
      throw error;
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

  const pgPool = openPool(databaseUrl, CONCURRENCY + 1);
  const runner = await run({
    pgPool,
    taskList: Object.fromEntries(JOBS.map((job) => [job.name, taskOf(runtime, job)])),
    parsedCronItems: parseCronItems(schedule),
    concurrency: CONCURRENCY,
    noHandleSignals: true,
    logger: new Logger(() => (level, message, details) => {
      // A job's own failure has been reported already.
      if (String(level) === "error" && !details?.failure) onError(new Error(message));
    }),
  });
  return {
    async stop() {
      await runner.stop();
      await pgPool.end();
    },
  };
}
