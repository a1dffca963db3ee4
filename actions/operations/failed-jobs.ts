import type { Job as QueuedJob } from "graphile-worker";
import { sql } from "kysely";
import { type Context, type Runtime, defineAction } from "#actions/common";
import { Refusal } from "#domain/common";
import { failedJobInput, faultOf, subjectOf } from "#domain/operations";
import { DescribedError } from "./track-errors.ts";

/** Runs after the job's own transaction has rolled back. */
export async function recordFailure(
  { database, onError }: Runtime,
  job: QueuedJob,
  error: unknown,
): Promise<void> {
  const fault = faultOf("job", job.task_identifier, error);
  onError(new DescribedError(fault));
  const failure = {
    task: job.task_identifier,
    subject: subjectOf(job.payload),
    message: fault.message,
    attempts: job.attempts,
    max_attempts: job.max_attempts,
    failed_at: new Date(),
    retried_at: null,
  };
  await database
    .insertInto("failed_job")
    .values({ job_id: job.id, ...failure })
    .onConflict((conflict) => conflict.column("job_id").doUpdateSet(failure))
    .execute();
}

export async function clearFailure({ tx }: Context, job: QueuedJob): Promise<void> {
  await tx.deleteFrom("failed_job").where("job_id", "=", job.id).execute();
}

const GONE = "This job is no longer listed. It may have succeeded since.";
const RUNNING = "This job is running now. Wait for it to finish.";

export const retryJob = defineAction(failedJobInput, async ({ tx, now }, { failedJobId }) => {
  const failure = await tx
    .updateTable("failed_job")
    .set({ retried_at: now })
    .where("id", "=", failedJobId)
    .returning("job_id")
    .executeTakeFirst();
  if (!failure) throw new Refusal(GONE, "not-found");
  const { rows } = await sql`
    select from graphile_worker.reschedule_jobs(
      array[${failure.job_id}::bigint], run_at => now(), attempts => 0
    )`.execute(tx);
  if (rows.length === 0) throw new Refusal(RUNNING);
  return { failedJobId };
});

export const discardJob = defineAction(failedJobInput, async ({ tx }, { failedJobId }) => {
  const failure = await tx
    .deleteFrom("failed_job")
    .where("id", "=", failedJobId)
    .returning("job_id")
    .executeTakeFirst();
  if (!failure) throw new Refusal(GONE, "not-found");
  await sql`select graphile_worker.complete_jobs(array[${failure.job_id}::bigint])`.execute(tx);
  const { rows } = await sql`
    select from graphile_worker.jobs where id = ${failure.job_id}`.execute(tx);
  if (rows.length > 0) throw new Refusal(RUNNING);
  return { failedJobId };
});
