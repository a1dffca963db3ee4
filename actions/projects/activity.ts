import { ACTOR_NAME, type Context } from "#actions/common";
import { type Project, ownedBy } from "./load.ts";

export interface Activity {
  type: string;
  /** Everyone on the project reads this, so it never holds an unreleased result. */
  summary: string;
  reason?: string;
  /** For someone who has no account. */
  actorName?: string;
}

/** Adds a line to the project's timeline, and so to the audit trail. */
export async function recordActivity(
  { tx, now }: Context,
  project: Project,
  activity: Activity,
): Promise<void> {
  await tx
    .insertInto("project_activity")
    .values({
      ...ownedBy(project),
      activity_type: activity.type,
      summary: activity.summary,
      reason: activity.reason,
      actor_name: activity.actorName ?? ACTOR_NAME,
      created_at: now,
    })
    .execute();
}
