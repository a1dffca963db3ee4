import type { Context, Row } from "#actions/common";
import { type MarkedReply, byCategory, loadRound } from "./answers.ts";
import type { Assessment } from "./assessment.ts";

/** Everything that a document says about one round. */
export interface RoundRecord {
  submission: Row<"ce_submission">;
  signedBy: string;
  categories: { name: string; replies: MarkedReply[] }[];
}

export async function loadRoundRecord(
  context: Context,
  { project, questionSet }: Assessment,
  round: number,
): Promise<RoundRecord | undefined> {
  const row = await context.tx
    .selectFrom("ce_submission")
    .innerJoin("ce_declaration", "ce_declaration.id", "ce_submission.declaration_id")
    .selectAll("ce_submission")
    .select(["signer_name", "signer_job_title"])
    .where("ce_submission.project_id", "=", project.id)
    .where("round", "=", round)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    submission: row,
    signedBy: `${row.signer_name}, ${row.signer_job_title}`,
    categories: await byCategory(context, questionSet, await loadRound(context, project, round)),
  };
}
