import type { Context } from "#actions/common";
import type { PenTest } from "#actions/pen-test";
import type { FindingStatus, Severity } from "#domain/findings";
import type { Evidences } from "#domain/pen-test";

export interface RetestItem {
  findingId: string;
  number: number;
  title: string;
  severity: Severity;
  /** As the report before this one gave it. */
  previousStatus: FindingStatus;
  /** As the client had it when it asked. */
  claimedStatus: FindingStatus;
  /** The tester's verdict. Null until it is retested. */
  status: FindingStatus | null;
  /** Markdown, which may show `evidences`. */
  note: string;
  evidences: Evidences;
  testerName: string | null;
  retestedAt: Date | null;
}

/** What this round retests, worst first. It is empty for the test itself. */
export async function retestItems({ tx }: Context, { reportId }: PenTest): Promise<RetestItem[]> {
  const rows = await tx
    .selectFrom("project_report_findings as item")
    .innerJoin("reported_finding as finding", "finding.id", "item.finding_id")
    .leftJoin("pen_verdict as verdict", "verdict.id", "item.verdict_id")
    .select([
      "finding.id as findingId",
      "finding.number",
      "finding.title",
      "finding.severity",
      "item.previous_status as previousStatus",
      "item.claimed_status as claimedStatus",
      "item.status",
      "item.note",
      "verdict.evidences",
      "verdict.tester_name as testerName",
      "item.timestamp as retestedAt",
    ])
    .where("item.report_id", "=", reportId)
    .orderBy("finding.severity", "desc")
    .orderBy("finding.number")
    .execute();
  return rows.map((row) => ({ ...row, evidences: row.evidences ?? [] }));
}
