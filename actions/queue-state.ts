import { sql } from "kysely";
import type { Database } from "#actions/common";
import { countLiveWorkers } from "#actions/operations";
import { ALL_LANES, type Lane } from "#domain/operations";
import { LONG_JOBS } from "./registry.ts";

export interface LaneState {
  lane: Lane;
  /** Due, and not yet taken. */
  waiting: number;
  running: number;
  /** Failed at their last try, whether or not they will be tried again. */
  failed: number;
  oldestWaitSeconds: number;
  workers: number;
}

const NO_JOBS = { waiting: 0, running: 0, failed: 0, oldestWaitSeconds: 0 };

/** The whole installation's queue, whichever process asks. */
export async function queueState(database: Database): Promise<LaneState[]> {
  const lanes = JSON.stringify(Object.fromEntries(LONG_JOBS.map(({ name, lane }) => [name, lane])));
  const { rows } = await sql<Omit<LaneState, "workers">>`
    select coalesce(${lanes}::jsonb ->> task_identifier, 'general') as lane,
      count(*) filter (where is_due)::integer as waiting,
      count(locked_at)::integer as running,
      count(*) filter (where id in (select job_id from failed_job))::integer as failed,
      coalesce(extract(epoch from now() - min(run_at) filter (where is_due)), 0)::float8
        as "oldestWaitSeconds"
    from graphile_worker.jobs,
      lateral (select locked_at is null and attempts < max_attempts and run_at <= now()) due (is_due)
    group by 1`.execute(database);
  const workers = await countLiveWorkers(database);
  return ALL_LANES.map((lane) => ({
    ...(rows.find((row) => row.lane === lane) ?? NO_JOBS),
    lane,
    workers: workers.get(lane) ?? 0,
  }));
}
