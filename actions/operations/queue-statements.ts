// What a worker asks of the queue beyond what the library offers, on the connection that it keeps.
import type { Job as QueuedJob } from "graphile-worker";
import type pg from "pg";

/** With a job's id, names the advisory lock that is held for as long as it runs. */
export const RUNNING = "gatehouse job ";

export const LEASE_SECONDS = 10;

/** Shared, so that it never waits for an earlier try. */
export async function lockJobs(client: pg.Client, ids: string[]): Promise<void> {
  await client.query(
    "select pg_advisory_lock_shared(hashtextextended($1 || id, 0)) from unnest($2::text[]) as id",
    [RUNNING, ids],
  );
}

export async function unlockJob(client: pg.Client, id: string): Promise<void> {
  await client.query("select pg_advisory_unlock_shared(hashtextextended($1, 0))", [RUNNING + id]);
}

/**
 * Gives the ids of those that are still this worker's. Renewing also stops the library from freeing
 * a job after four hours, which a scan can outlast.
 */
export async function renewLeases(client: pg.Client, jobs: QueuedJob[]): Promise<string[]> {
  const { rows } = await client.query<{ id: string }>(
    `with ours as (
       select id from graphile_worker._private_jobs
       where (id, locked_by) in (select * from unnest($1::bigint[], $2::text[]))
     ), renewed as (
       update graphile_worker._private_jobs set locked_at = now() where id in (
         select id from graphile_worker._private_jobs
         where id in (select id from ours) and locked_at is not null for update skip locked
       )
     )
     select id from ours`,
    [jobs.map(({ id }) => id), jobs.map(({ locked_by }) => locked_by)],
  );
  return rows.map(({ id }) => id);
}

/**
 * A job is abandoned when its lease has lapsed and nobody holds its lock. Neither is enough alone:
 * a busy worker renews late, and a lock goes with its connection. Gives how many went back.
 */
export async function freeAbandonedJobs(client: pg.Client): Promise<number> {
  const { rowCount } = await client.query(
    `with lapsed as materialized (
       select id, revision, attempts >= max_attempts as is_spent from graphile_worker._private_jobs
       where locked_at < now() - make_interval(secs => $2) for update skip locked
     ), abandoned as materialized (
       -- One with no tries left and no failure on record was replaced by a job with the same key.
       select id, (id, revision) in (select id, revision from private.finished_job)
         or (is_spent and id not in (select job_id from failed_job)) as is_over
       from lapsed where pg_try_advisory_xact_lock(hashtextextended($1::text || id, 0))
     ), dropped as (
       delete from graphile_worker._private_jobs where id in (select id from abandoned where is_over)
     )
     update graphile_worker._private_jobs set locked_at = null, locked_by = null
     where id in (select id from abandoned where not is_over)`,
    [RUNNING, LEASE_SECONDS],
  );
  return rowCount ?? 0;
}

/**
 * Counts this connection among those that keep the schedules. If it is the only one, they may have
 * been missed, so each is queued once. A worker that joins others queues nothing.
 */
export async function joinScheduleKeepers(client: pg.Client, tasks: string[]): Promise<void> {
  await client.query("begin");
  await client.query("select pg_advisory_xact_lock(hashtext('gatehouse join schedules'))");
  await client.query(
    `select graphile_worker.add_job(task, job_key => task) from unnest($1::text[]) as task
     where (select pg_try_advisory_xact_lock(hashtext('gatehouse keep schedules')))`,
    [tasks],
  );
  await client.query("select pg_advisory_lock_shared(hashtext('gatehouse keep schedules'))");
  await client.query("commit");
}
