import type { Context, Job } from "#actions/common";
import { lockTrustedPenTest, settle, voidAuthorisation } from "#actions/pen-test";
import { recordActivity } from "#actions/projects";
import { countOf } from "#domain/common";
import { stagesFor } from "#domain/pen-test";
import { destroyCredential } from "./change.ts";
import { heldCredentials } from "./rows.ts";

async function stopTest(context: Context, projectId: number): Promise<void> {
  const test = await lockTrustedPenTest(context, projectId);
  const { project, state } = test;
  const reason = `${project.organisationName} was made inactive.`;
  if (stagesFor("withdrawAuthorisation").includes(state.stage)) {
    await voidAuthorisation(context, test, reason);
    await settle(context, projectId);
  }
  const credentials = await heldCredentials(context, project);
  if (credentials.length === 0) return;
  for (const credential of credentials) await destroyCredential(context, credential);
  const summary = `${countOf(credentials.length, "credential")} destroyed`;
  await recordActivity(context, project, { type: "credentials-destroyed", summary, reason });
}

/** A trigger queues this when an organisation is blocked, since it can then withdraw nothing. */
export const stopPenTests: Job<{ organisationId: string }> = {
  name: "stop-pen-tests",
  async run(context, { organisationId }) {
    const open = await context.tx
      .selectFrom("project")
      .innerJoin("pen_test", "pen_test.project_id", "project.id")
      .select("project.id")
      .where("project.organisation_id", "=", organisationId)
      .where("project.stage_id", "in", stagesFor("giveCredential"))
      .orderBy("project.id")
      .execute();
    for (const { id } of open) await stopTest(context, id);
  },
};
