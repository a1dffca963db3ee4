import type { Context } from "#actions/common";
import { type Project, ownedBy } from "#actions/projects";
import { consentWording, targetedKindOf } from "#domain/scan-targets";
import { type TargetRow, updateTargets } from "./records.ts";

export interface Giver {
  name: string;
  email: string;
  byLink: boolean;
}

export function wordingFor(project: Project): string[] {
  return consentWording(targetedKindOf(project), project.organisationName);
}

export async function recordConsent(
  context: Context,
  project: Project,
  targets: TargetRow[],
  giver: Giver,
): Promise<void> {
  const { id } = await context.tx
    .insertInto("scan_consent")
    .values({
      ...ownedBy(project),
      wording: JSON.stringify(wordingFor(project)),
      targets: JSON.stringify(targets.map(({ value }) => value)),
      given_by_name: giver.name,
      given_by_email: giver.email,
      by_link: giver.byLink,
      given_at: context.now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await updateTargets(context, targets, { consent_id: id });
}
