// Turns our jobs into the queue's tasks.
import type { Job as QueuedJob, Task } from "graphile-worker";
import { sql } from "kysely";
import {
  type Context,
  type Job,
  type LongJob,
  type Runtime,
  requestIdFrom,
  transact,
  underRequestId,
} from "#actions/common";
import {
  type JobReport,
  type Leases,
  type Monitor,
  RUNNING,
  clearFailure,
  recordFailure,
  stopwatch,
} from "#actions/operations";

/** The trigger `label_job` flags each job with this and the id of the request that queued it. */
const REQUEST_FLAG = "request:";

export interface Workplace {
  runtime: Runtime;
  leases: Leases;
  monitor?: Monitor;
  stopping: AbortSignal;
}

interface Run {
  queued: QueuedJob;
  lane: JobReport["lane"];
  /** An error that comes after this has fired is no failure of the job's. */
  interruption?: AbortSignal;
  work: () => Promise<void>;
}

function runReported({ runtime, monitor }: Workplace, run: Run): Promise<void> {
  const { queued, lane } = run;
  const flag = Object.keys(queued.flags ?? {}).find((each) => each.startsWith(REQUEST_FLAG));
  const about = { job: queued.task_identifier, jobId: queued.id, attempt: queued.attempts, lane };
  return underRequestId(requestIdFrom(flag?.slice(REQUEST_FLAG.length)), async () => {
    const elapsed = stopwatch();
    let outcome: JobReport["outcome"] = "succeeded";
    try {
      await run.work();
    } catch (error) {
      outcome = run.interruption?.aborted ? "interrupted" : "failed";
      if (outcome === "failed") await recordFailure(runtime, queued, error).catch(runtime.onError);
      throw error;
    } finally {
      monitor?.jobEnded({ ...about, outcome, seconds: elapsed() });
    }
  });
}

/** False if an earlier try committed, and its worker died before it could tell the queue. */
async function claim({ tx }: Context, { id, revision }: QueuedJob): Promise<boolean> {
  const { rows } = await sql`
    insert into private.finished_job (id, revision)
    select ${id}, ${revision} from pg_advisory_xact_lock(hashtextextended(${RUNNING + id}, 0))
    on conflict do nothing returning id`.execute(tx);
  return rows.length > 0;
}

async function runOnce(runtime: Runtime, job: Job<unknown>, queued: QueuedJob): Promise<void> {
  const occasion = { cause: job.name };
  try {
    await transact(runtime, occasion, async (context) => {
      if (await claim(context, queued)) await job.run(context, queued.payload);
      await clearFailure(context, queued);
    });
  } catch (error) {
    if (job.onFailure) {
      await transact(runtime, occasion, async (context) =>
        job.onFailure?.(context, queued.payload),
      ).catch(runtime.onError);
    }
    throw error;
  }
}

export function taskOf(workplace: Workplace, job: Job<unknown>): Task {
  const { runtime, leases } = workplace;
  return (_payload, { job: queued }) => {
    const work = (): Promise<void> => leases.hold(queued, () => runOnce(runtime, job, queued));
    return runReported(workplace, { queued, lane: "general", work });
  };
}

export function longTaskOf(workplace: Workplace, job: LongJob<unknown>): Task {
  const { runtime, leases, stopping } = workplace;
  return async (payload, { job: queued }) => {
    const interrupter = new AbortController();
    const interrupt = (): void => interrupter.abort();
    const runAndClear = async (): Promise<void> => {
      await job.run(runtime, payload, { stopping: interrupter.signal });
      await transact(runtime, { cause: job.name }, (context) => clearFailure(context, queued));
    };
    stopping.addEventListener("abort", interrupt);
    if (stopping.aborted) interrupt();
    await runReported(workplace, {
      queued,
      lane: job.lane,
      interruption: interrupter.signal,
      work: () => leases.hold(queued, runAndClear, interrupter),
    }).finally(() => stopping.removeEventListener("abort", interrupt));
  };
}
