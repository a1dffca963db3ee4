import type { Context } from "#actions/common";
import type { Project } from "#actions/projects";
import { type TargetRow, targetsOf } from "./records.ts";

export async function lackingConsent(context: Context, project: Project): Promise<TargetRow[]> {
  return (await targetsOf(context, project)).filter(({ consent_id }) => !consent_id);
}

export async function closeConsentLink({ tx, now }: Context, project: Project): Promise<void> {
  await tx
    .updateTable("scan_consent_request")
    .set({ closed_at: now })
    .where("project_id", "=", project.id)
    .where("closed_at", "is", null)
    .execute();
}

/** Closes the mailed link once it has nothing left to ask about. */
export async function closeSpentLink(context: Context, project: Project): Promise<void> {
  const waiting = await lackingConsent(context, project);
  if (waiting.length === 0) await closeConsentLink(context, project);
}
