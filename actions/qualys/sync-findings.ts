import { recordFindings } from "#actions/findings";
import { type QualysCheck, withKnowledge } from "#actions/scan-reports";
import { countOf, joined } from "#domain/common";
import type { ReportBatch, ScanRecord } from "#domain/findings";
import { detectionPages, fetchChecks } from "./api/detections.ts";
import type { SyncSession } from "./sync-session.ts";

/** By QID. Undefined is one that the knowledge base was asked for, and lacks. */
type Knowledge = Map<string, QualysCheck | undefined>;

/** A laptop's address changes from day to day, so its findings go under its name. */
function underName(record: ScanRecord, name: string): ScanRecord {
  const host = name.toLowerCase();
  if (host === record.host) return record;
  return { ...record, host, evidence: joined("\n\n", `Address: ${record.host}`, record.evidence) };
}

/** Leaves out every host that the host list did not show to be the project's. */
function ownPart(batch: ReportBatch, names: Map<string, string>): ReportBatch {
  const records = batch.records.flatMap((record) => {
    const name = names.get(record.asset.replace(/^qualys:/, ""));
    return name ? underName(record, name) : [];
  });
  // With no coverage, only the status Fixed can close a finding.
  return { ...batch, records, coverage: [] };
}

async function learn(session: SyncSession, knowledge: Knowledge, qids: string[]): Promise<void> {
  const unknown = [...new Set(qids)].filter((qid) => !knowledge.has(qid));
  const checks = await fetchChecks(session.client, session.connection.knowledge_version, unknown);
  for (const qid of unknown) knowledge.set(qid, undefined);
  for (const check of checks) knowledge.set(check.qid, check);
}

/** Each page is saved as it comes, so an outage keeps what was read before it. */
export async function syncFindings(
  session: SyncSession,
  names: Map<string, string>,
): Promise<void> {
  const { client, connection, scope, scan } = session;
  const knowledge: Knowledge = new Map();
  const assets = new Set<string>();
  session.progress(20, "Reading the detections");
  for await (const page of detectionPages(client, connection.detections_version, scope)) {
    const own = page.map((batch) => ownPart(batch, names));
    const records = own.flatMap((batch) => batch.records);
    const qids = records.map(({ checkId }) => checkId);
    await learn(session, knowledge, qids);
    const batches = own.map((batch) => ({
      ...batch,
      records: batch.records.map((record) => withKnowledge(record, knowledge.get(record.checkId))),
    }));
    await session.transact((context) => recordFindings(context, scan, batches));
    for (const { asset } of records) assets.add(asset);
    const step = `Read the detections of ${countOf(assets.size, "host")}`;
    session.progress(20 + (80 * assets.size) / names.size, step);
  }
}
