import { type Context, type Job, enqueue } from "#actions/common";
import { lockTrustedPenTest, notifyPenTest } from "#actions/pen-test";
import {
  type Project,
  lockTrustedProject,
  readTrustedProject,
  recordActivity,
} from "#actions/projects";
import { UUID_PATTERN, countOf } from "#domain/common";
import { heldCredentials } from "./rows.ts";

export function vaultFolderOf(project: Pick<Project, "id" | "organisation_id">): string {
  return `gatehouse/${project.organisation_id}/${project.id}`;
}

async function awaitingErasure({ tx }: Context, project: Project): Promise<string[]> {
  const rows = await tx
    .selectFrom("pen_credential")
    .select("id")
    .where("project_id", "=", project.id)
    .where("awaits_erasure", "=", true)
    .execute();
  return rows.map(({ id }) => id);
}

/** Erases whatever no held credential names, which includes a value left behind by a crash. */
async function sweepVault(context: Context, projectId: number): Promise<void> {
  const { vault, tx } = context;
  const project = await readTrustedProject(context, projectId);
  if (!vault) {
    if ((await awaitingErasure(context, project)).length === 0) return;
    throw new Error("Credentials are waiting to be erased from Vault, but VAULT_URL is not set.");
  }
  // Listing comes first, so that the project is not locked while an absent vault times out.
  const folder = vaultFolderOf(project);
  await vault.list(folder);
  // With the lock, no value is in Vault whose row has yet to be committed.
  await lockTrustedProject(context, projectId);
  const held = new Set((await heldCredentials(context, project)).map((each) => each.value_id));
  for (const name of await vault.list(folder)) {
    if (UUID_PATTERN.test(name) && !held.has(name)) await vault.erase(`${folder}/${name}`);
  }
  await tx
    .updateTable("pen_credential")
    .set({ awaits_erasure: false })
    .where("project_id", "=", projectId)
    .where("awaits_erasure", "=", true)
    .execute();
}

async function announceDestruction(
  context: Context,
  projectId: number,
  count: number,
): Promise<void> {
  const test = await lockTrustedPenTest(context, projectId);
  const summary = `${countOf(count, "credential")} destroyed`;
  await recordActivity(context, test.project, { type: "credentials-destroyed", summary });
  await notifyPenTest(context, test, {
    event: "credential",
    to: ["team", "partner"],
    headline: summary,
    body:
      `${test.project.name} has closed, so the credentials given for it have been destroyed. ` +
      "Disable the test accounts, and change any password or key that stays in use.",
    page: "/credentials",
    linkLabel: "See who revealed them",
  });
}

/** A trigger queues this when a test closes, having already deleted what Postgres held. */
export const eraseCredentials: Job<{ projectId: number; destroyedOnClosing?: number }> = {
  name: "erase-credentials",
  async run(context, { projectId, destroyedOnClosing = 0 }) {
    await sweepVault(context, projectId);
    if (destroyedOnClosing > 0) await announceDestruction(context, projectId, destroyedOnClosing);
  },
};

/** For an erasure that ran out of tries, or that an admin discarded. */
export const findUnerasedCredentials: Job<unknown> = {
  name: "find-unerased-credentials",
  schedule: "20 3 * * *",
  async run(context) {
    const waiting = await context.tx
      .selectFrom("pen_credential")
      .select("project_id as projectId")
      .distinct()
      .where("awaits_erasure", "=", true)
      .execute();
    for (const payload of waiting) {
      await enqueue(context, eraseCredentials, payload, { key: `erase-${payload.projectId}` });
    }
  },
};
