import { sql } from "kysely";
import type { Lane } from "#domain/operations";
import type { Context, Runtime } from "./context.ts";

export interface Job<Payload> {
  name: string;
  /** A crontab pattern. It also runs when the first worker starts, to make up for lost time. */
  schedule?: string;
  /** Its transaction commits once. What it does outside Postgres is repeated after a failure. */
  run(context: Context, payload: Payload): Promise<void>;
  /** Runs in a new transaction after each failure, to tell whoever is waiting. */
  onFailure?(context: Context, payload: Payload): Promise<void>;
}

/** One try at a long job. */
export interface Attempt {
  /** Fires when the worker is stopping or has lost the job. Throw then, and it runs again. */
  stopping: AbortSignal;
}

/** Work of minutes or hours. It opens its own transactions, and holds up no ordinary job. */
export interface LongJob<Payload> {
  name: string;
  /** Each lane has workers of its own, so that an import never waits behind a scan. */
  lane: Exclude<Lane, "general">;
  /** Runs again after a failure or a crash, so it must count its own tries and give up. */
  run(runtime: Runtime, payload: Payload, attempt: Attempt): Promise<void>;
}

interface Timing {
  /** It waits until then. */
  runAt?: Date;
  /** It replaces a waiting job that has the same key. */
  key?: string;
}

/** Queues a job if, and only if, this transaction commits. */
export async function enqueue<Payload>(
  { tx }: Pick<Context, "tx">,
  job: Job<Payload> | LongJob<Payload>,
  payload: Payload,
  { runAt, key }: Timing = {},
): Promise<void> {
  const json = JSON.stringify(payload);
  await sql`
    select graphile_worker.add_job(
      ${job.name}, ${json}::json, run_at => ${runAt ?? null}, job_key => ${key ?? null}
    )`.execute(tx);
}
