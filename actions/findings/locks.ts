// Advisory locks, since a merge can take minutes and must not hold up the project's other work.
import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Scan } from "./scans/scan.ts";

function keyOf(...words: (string | number | null)[]): RawBuilder<unknown> {
  return sql`hashtextextended(${["findings", ...words].join(" ")}, 0)`;
}

/** One merge at a time for each source of a project. */
export async function lockForMerging({ tx }: Context, scan: Scan): Promise<void> {
  await sql`select
    pg_advisory_xact_lock_shared(${keyOf(scan.project_id)}),
    pg_advisory_xact_lock(${keyOf(scan.project_id, scan.source)})`.execute(tx);
}

/** False, without waiting, while anything is being merged into the project. */
export async function lockOutMerging({ tx }: Context, projectId: number): Promise<boolean> {
  const { rows } = await sql<{ locked: boolean }>`
    select pg_try_advisory_xact_lock(${keyOf(projectId)}) as locked`.execute(tx);
  return rows[0]?.locked ?? false;
}

/** Whoever counts last has seen every change that was counted before. */
export async function lockForCounting({ tx }: Context, projectId: number): Promise<void> {
  await sql`select pg_advisory_xact_lock(${keyOf("count", projectId)})`.execute(tx);
}
