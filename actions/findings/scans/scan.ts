import { ACTOR_NAME, type Context, type Database, type Row } from "#actions/common";
import { type Project, readTrustedProject, recordActivity } from "#actions/projects";
import { Refusal } from "#domain/common";
import { EMPTY_OUTCOME, type Source, UNDER_WAY, describeChanges } from "#domain/findings";
import { isPlus } from "#domain/projects";
import { groupOf } from "#domain/tenancy";
import { tellOfFailure, tellOfSuccess } from "../news.ts";

export type Scan = Row<"project_scans">;

export interface ScanDetails {
  origin: Scan["origin"];
  /** Such as "Weekly scan", or a file's name. */
  name: string;
  /** An import learns its source from the file. Every other scan gives it here. */
  source?: Source;
  onDemand?: boolean;
  recurringScanDay?: number;
  /** For an import: its file's key in the store, and the file's digest. */
  file?: { key: string; sha256: string };
}

export function readScan({ tx }: { tx: Database }, id: string): Promise<Scan> {
  return tx.selectFrom("project_scans").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export type Queuing = Pick<Context, "tx" | "caller" | "now">;

/** How an audit regards a scan of this project that the caller starts or sends. */
export async function auditMarksOf(
  { tx, caller }: Queuing,
  projectId: number,
  origin: Scan["origin"],
): Promise<Pick<Scan, "is_for_audit" | "is_clients_own">> {
  const project = await tx
    .selectFrom("project")
    .select("project_type_id")
    .where("id", "=", projectId)
    .executeTakeFirstOrThrow();
  const isClient = caller !== undefined && groupOf(caller.role) !== "platform";
  return {
    is_for_audit: isPlus(project),
    is_clients_own: isPlus(project) && isClient && origin === "import",
  };
}

/** Adds a scan that is waiting to run. The caller queues its job. */
export async function addScan(
  context: Queuing,
  project: Pick<Project, "id" | "organisation_id">,
  details: ScanDetails,
): Promise<Scan> {
  const { tx, caller, now } = context;
  return tx
    .insertInto("project_scans")
    .values({
      ...(await auditMarksOf(context, project.id, details.origin)),
      id: details.file?.key,
      project_id: project.id,
      organisation_id: project.organisation_id,
      origin: details.origin,
      name: details.name,
      source: details.source,
      sha256: details.file?.sha256,
      on_demand: details.onDemand,
      recurring_scan_day: details.recurringScanDay,
      started_by_id: caller?.userId,
      started_by_name: ACTOR_NAME,
      created_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Undefined if the scan had ended already, as when someone has cancelled it. */
export function endScan(
  { tx, now }: Pick<Context, "tx" | "now">,
  id: string,
  ending: Pick<Scan, "state"> & Partial<Pick<Scan, "failure" | "progress" | "scanned_at">>,
): Promise<Scan | undefined> {
  return tx
    .updateTable("project_scans")
    .set({ ...ending, step: null, finished_at: now })
    .where("id", "=", id)
    .where("state", "in", UNDER_WAY)
    .returningAll()
    .executeTakeFirst();
}

/** Throws if the scan has been cancelled, which undoes the rest of the transaction. */
export async function finishScan(
  context: Context,
  { id }: Scan,
  notes: string[] = [],
): Promise<void> {
  const { metadata, scanned_at } = await readScan(context, id);
  const outcome = { ...(metadata ?? EMPTY_OUTCOME), notes };
  await context.tx
    .updateTable("project_scans")
    .set({ metadata: JSON.stringify(outcome) })
    .where("id", "=", id)
    .execute();
  const ending = { progress: 100, scanned_at: scanned_at ?? context.now };
  const scan = await endScan(context, id, { state: "succeeded", ...ending });
  if (!scan) throw new Refusal("The scan was cancelled.");

  const project = await readTrustedProject(context, scan.project_id);
  await tellOfSuccess(context, project, scan, outcome);
  // Devices and daily syncs would drown the timeline.
  if (scan.origin === "collector" || scan.origin === "qualys") return;
  await recordActivity(context, project, {
    type: "scanned",
    summary: `${scan.name}: ${describeChanges(outcome)}`,
    actorName: scan.started_by_name ?? undefined,
  });
}

export async function failScan(context: Context, id: string, failure: string): Promise<void> {
  const scan = await endScan(context, id, { state: "failed", failure });
  if (!scan) return;
  await tellOfFailure(context, await readTrustedProject(context, scan.project_id), scan, failure);
}
