import { type FileStore, enqueue } from "#actions/common";
import type { Project } from "#actions/projects";
import { type Day, Refusal, dayOf } from "#domain/common";
import { UNDER_WAY } from "#domain/findings";
import { type Queuing, addScan, auditMarksOf } from "../scans/scan.ts";
import { importReport } from "./import-report.ts";
import { type StoredReport, storeAndQueue } from "./upload.ts";

export interface ReportDetails {
  name: string;
  scannedOn?: Day;
}

export interface Receipt {
  scanId: string;
  /** The project had this very file already, so nothing is done. `scanId` is the earlier import. */
  isRepeat: boolean;
}

type Owner = Pick<Project, "id" | "organisation_id">;

async function queueImport(
  context: Queuing,
  project: Owner,
  { name, scannedOn }: ReportDetails,
  file: StoredReport,
): Promise<Receipt> {
  // The auditor's copy of a report counts, even if the client has sent the same one.
  const { is_clients_own } = await auditMarksOf(context, project.id, "import");
  const sent = await context.tx
    .selectFrom("project_scans")
    .select(["id", "scanned_at"])
    .where("project_id", "=", project.id)
    .where("sha256", "=", file.sha256)
    .where("is_clients_own", "=", is_clients_own)
    .where("state", "in", [...UNDER_WAY, "succeeded"])
    .execute();
  // Given another date, the same file is a correction or another scan.
  const earlier = sent.find(({ scanned_at: at }) => !scannedOn || !at || dayOf(at) === scannedOn);
  if (earlier) return { scanId: earlier.id, isRepeat: true };
  const { id: scanId } = await addScan(context, project, { origin: "import", name, file });
  await enqueue(context, importReport, { projectId: project.id, scanId, scannedOn });
  return { scanId, isRepeat: false };
}

/**
 * Stores a report as it arrives, and queues its import. No transaction is open meanwhile:
 * `withProject` opens one at the end, with the project locked.
 */
export async function receiveReport(
  files: FileStore,
  bytes: AsyncIterable<Buffer>,
  details: ReportDetails,
  withProject: (queue: (context: Queuing, project: Owner) => Promise<Receipt>) => Promise<Receipt>,
): Promise<Receipt> {
  if (details.scannedOn && details.scannedOn > dayOf(new Date())) {
    throw new Refusal("The date of the scan cannot be in the future.", "invalid-input");
  }
  return storeAndQueue(files, bytes, (file) =>
    withProject((context, project) => queueImport(context, project, details, file)),
  );
}
