import type { Context } from "#actions/common";
import type { Project } from "#actions/projects";
import { listOf } from "#domain/common";
import { type AuthType, type Login, type Target, obstaclesOf } from "#domain/scan-targets";
import { readLogin } from "./logins.ts";
import { type TargetRow, targetsOf, updateTargets } from "./records.ts";

export interface ScannableTarget extends Target {
  id: string;
  authType: AuthType;
  /** Throws a `Refusal` that says why, if the secret can no longer be decrypted. */
  readLogin(context: Context): Promise<Login | undefined>;
}

export interface HeldBackTarget {
  id: string;
  value: string;
  /** Such as "needs consent and awaiting approval". */
  reason: string;
}

function scannable(row: TargetRow): ScannableTarget {
  const { id, kind, value, auth_type: authType } = row;
  return { id, kind, value, authType, readLogin: (context) => readLogin(context, row) };
}

function heldBack(row: TargetRow): HeldBackTarget {
  const reason = listOf(obstaclesOf(row).map(({ label }) => label.toLowerCase()));
  return { id: row.id, value: row.value, reason };
}

/** The targets that have consent and proof and are not paused, and why the others are left out. */
export async function scannableTargets(
  context: Context,
  project: Pick<Project, "id">,
): Promise<{ ready: ScannableTarget[]; heldBack: HeldBackTarget[] }> {
  const rows = await targetsOf(context, project);
  return {
    ready: rows.filter((row) => row.is_active).map(scannable),
    heldBack: rows.filter((row) => !row.is_active).map(heldBack),
  };
}

/** A scan asks before each target, which may have been paused or removed since it began. */
export async function stillScannable({ tx }: Context, targetId: string): Promise<boolean> {
  const query = tx.selectFrom("scan_target").select("is_active").where("id", "=", targetId);
  return (await query.executeTakeFirst())?.is_active ?? false;
}

/** Records that a target has just been scanned or, given why, that it could not be. */
export function noteTargetResult(
  context: Context,
  targetId: string,
  failure?: string,
): Promise<void> {
  const result = { last_scanned_at: context.now, scan_failure: failure ?? null };
  return updateTargets(context, [{ id: targetId }], result);
}
