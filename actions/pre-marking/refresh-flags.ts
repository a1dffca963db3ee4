import { dequal } from "dequal";
import type { Context, Row } from "#actions/common";
import { type Project, ownedBy, readTrustedProject } from "#actions/projects";
import { loadAnswers } from "#actions/question-sets";
import type { Evidence } from "#domain/evidence";
import { type SuggestingFlag, checkAnswers, flagKey } from "#domain/pre-marking";
import { SELF_ASSESSMENT } from "#domain/projects";

/** The organisation's open assessments, and the one that it passed most recently. */
async function watchedProjectIds({ tx }: Context, organisationId: string): Promise<number[]> {
  const projects = await tx
    .selectFrom("project")
    .select(["id", "stage_id"])
    .where("organisation_id", "=", organisationId)
    .where("project_type_id", "=", SELF_ASSESSMENT)
    .where("stage_id", "in", ["in-progress", "marking", "certification"])
    .orderBy("stage_entered_at", "desc")
    .orderBy("id", "desc")
    .execute();
  const certified = projects.find(({ stage_id }) => stage_id === "certification");
  return projects
    .filter((project) => project === certified || project.stage_id !== "certification")
    .map(({ id }) => id);
}

function saysTheSame(row: Row<"ce_answer_flag">, flag: SuggestingFlag): boolean {
  // Through JSON as the row has been, which drops a citation's undefined parts.
  const asStored: unknown = JSON.parse(JSON.stringify({ ...row, ...flag }));
  return dequal(asStored, JSON.parse(JSON.stringify(row)));
}

/** Writes only the difference, so that a flag that stands keeps its id and wakes no page. */
async function storeFlags(
  { tx, now }: Context,
  project: Project,
  flags: SuggestingFlag[],
): Promise<void> {
  const rows = await tx
    .selectFrom("ce_answer_flag")
    .selectAll()
    .where("project_id", "=", project.id)
    .execute();
  const stored = new Map(rows.map((row) => [flagKey(row), row]));
  const raised = new Set(flags.map(flagKey));

  const cleared = rows.filter((row) => !raised.has(flagKey(row))).map(({ id }) => id);
  if (cleared.length > 0)
    await tx.deleteFrom("ce_answer_flag").where("id", "in", cleared).execute();

  for (const flag of flags) {
    const row = stored.get(flagKey(flag));
    if (row && saysTheSame(row, flag)) continue;
    const values = { ...flag, citations: JSON.stringify(flag.citations) };
    await tx
      .insertInto("ce_answer_flag")
      .values({ ...values, ...ownedBy(project), raised_at: now })
      .onConflict((conflict) => conflict.columns(["answer_id", "rule_id"]).doUpdateSet(values))
      .execute();
  }
}

/**
 * The caller takes `lockEvidence` before it loads the evidence, so the last run to write is the
 * last to have read. No project is locked here: the answer path locks its project first.
 */
export async function refreshFlags(
  context: Context,
  organisationId: string,
  evidence: Evidence,
): Promise<void> {
  const watched = await watchedProjectIds(context, organisationId);
  await context.tx
    .deleteFrom("ce_answer_flag")
    .where("organisation_id", "=", organisationId)
    .$if(watched.length > 0, (query) => query.where("project_id", "not in", watched))
    .execute();
  for (const id of watched) {
    const project = await readTrustedProject(context, id);
    const { flags } = checkAnswers(await loadAnswers(context, project), evidence, context.today);
    await storeFlags(context, project, flags);
  }
}
