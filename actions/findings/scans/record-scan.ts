import type { Context } from "#actions/common";
import type { Project } from "#actions/projects";
import type { Source } from "#domain/findings";
import { type Batches, recordFindings } from "../merge/record-findings.ts";
import { type Scan, type ScanDetails, addScan, finishScan, readScan } from "./scan.ts";

/** A whole scan in this transaction, for a report that is small and already in hand. */
export async function recordScan(
  context: Context,
  project: Pick<Project, "id" | "organisation_id">,
  details: ScanDetails & { source: Source },
  batches: Batches,
): Promise<Scan> {
  const scan = await addScan(context, project, details);
  await recordFindings(context, scan, batches);
  await finishScan(context, scan);
  return readScan(context, scan.id);
}
