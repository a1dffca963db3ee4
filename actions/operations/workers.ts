import { sql } from "kysely";
import type { Database } from "#actions/common";
import type { Lane } from "#domain/operations";

export const REPORT_EVERY_MS = 10_000;

const IS_LIVE = sql<boolean>`is_running and seen_at > now() - interval '30 seconds'`;

export interface WorkerReport {
  id: string;
  lanes: readonly Lane[];
  scanners: string[];
  mailFrom: string | undefined;
  isRunning: boolean;
}

export interface KnownWorker {
  scanners: string[];
  mailFrom: string | null;
  isLive: boolean;
}

export async function reportWorker(database: Database, report: WorkerReport): Promise<void> {
  const { id, lanes, scanners, mailFrom = null, isRunning } = report;
  await sql`
    insert into private.worker (id, lanes, scanners, mail_from, is_running, seen_at)
    values (${id}, ${lanes}, ${scanners}, ${mailFrom}, ${isRunning}, now())
    on conflict (id) do update
    set scanners = excluded.scanners, is_running = excluded.is_running, seen_at = now()
  `.execute(database);
}

/** A lane's live workers, latest first. With none, its last one, so that a restart changes nothing. */
export async function workersOf(database: Database, lane: Lane): Promise<KnownWorker[]> {
  const { rows } = await sql<KnownWorker>`
    select scanners, mail_from as "mailFrom", ${IS_LIVE} as "isLive" from private.worker
    where ${lane} = any(lanes) order by seen_at desc`.execute(database);
  const live = rows.filter(({ isLive }) => isLive);
  return live.length > 0 ? live : rows.slice(0, 1);
}

export async function countLiveWorkers(database: Database): Promise<Map<string, number>> {
  const { rows } = await sql<{ lane: string; workers: number }>`
    select lane, count(*)::integer as workers from private.worker, unnest(lanes) as lane
    where ${IS_LIVE} group by lane`.execute(database);
  return new Map(rows.map(({ lane, workers }) => [lane, workers]));
}
