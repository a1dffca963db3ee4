import { sql } from "kysely";
import type { Context } from "./context.ts";

export interface Job<Payload> {
  name: string;
  /** A crontab pattern. A scheduled job also runs at start, to make up for time spent stopped. */
  schedule?: string;
  /** Runs in a transaction, and again after a failure or a crash, so it must be idempotent. */
  run(context: Context, payload: Payload): Promise<void>;
}

/** Queues a job if, and only if, this transaction commits. */
export async function enqueue<Payload>(
  { tx }: Pick<Context, "tx">,
  job: Job<Payload>,
  payload: Payload,
): Promise<void> {
  const json = JSON.stringify(payload);
  await sql`select graphile_worker.add_job(${job.name}, ${json}::json)`.execute(tx);
}
