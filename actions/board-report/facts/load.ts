import type { Context } from "#actions/common";
import { type BoardFacts, type Month, periodOf } from "#domain/board-report";
import { loadCertification } from "./certification.ts";
import { loadFindings } from "./findings.ts";
import { loadIncidents } from "./incidents.ts";
import { loadReadiness } from "./readiness.ts";
import { scopeOf } from "./scope.ts";
import { loadScore } from "./score.ts";
import { loadTraining } from "./training.ts";

/** Goes by the records' own dates, so that it gives the same whenever it is asked. */
export async function loadBoardFacts(
  context: Context,
  organisationId: string,
  month: Month,
): Promise<BoardFacts> {
  const { name } = await context.tx
    .selectFrom("organisation")
    .select("name")
    .where("id", "=", organisationId)
    .executeTakeFirstOrThrow();
  const scope = await scopeOf(context, organisationId, periodOf(month, context.today));
  return {
    organisationName: name,
    period: scope.period,
    certification: await loadCertification(context, scope),
    readiness: await loadReadiness(context, scope),
    score: await loadScore(context, scope),
    findings: await loadFindings(context, scope),
    incidents: await loadIncidents(context, scope),
    training: await loadTraining(context, scope),
  };
}
