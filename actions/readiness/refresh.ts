import type { Reviewer } from "#actions/evidence";
import type { Day } from "#domain/common";
import type { Evidence } from "#domain/evidence";
import { type Readiness, assessReadiness, declarationOf } from "#domain/readiness";
import { type Papers, loadPapers } from "./papers.ts";
import { recordReadiness } from "./record.ts";

export function readinessOf(papers: Papers, evidence: Evidence, today: Day): Readiness {
  const { submission, draft, certificates } = papers;
  const declaration = submission && declarationOf(submission, evidence.supportTable, today);
  return assessReadiness({ today, evidence, declaration, draft, certificates });
}

export const refreshReadiness: Reviewer = async (context, organisationId, evidence) => {
  const papers = await loadPapers(context, organisationId);
  await recordReadiness(context, organisationId, readinessOf(papers, evidence, context.today));
};
