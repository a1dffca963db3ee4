import type { InferType } from "yup";
import { type Action, type Context, defineAction } from "#actions/common";
import { subscriptionCovering } from "#actions/subscriptions";
import { lockOwner } from "#actions/tenancy";
import { type ProjectTypeId, createProjectInput, firstStageOf } from "#domain/projects";
import type { ProjectChange } from "../generated/actions.ts";
import { recordActivity } from "./activity.ts";
import { type Project, lockProject } from "./load.ts";
import { notifyProject } from "./notify-project.ts";
import { refuseDuplicate } from "./refuse-duplicate.ts";
import { advance } from "./stages.ts";

/** What an area adds to a new project of its type. */
export type ProjectStarter = (context: Context, project: Project) => Promise<void>;

/** The one way that any project comes to exist. */
export function createProject(
  starters: Partial<Record<ProjectTypeId, ProjectStarter>>,
): Action<InferType<typeof createProjectInput>, ProjectChange> {
  return defineAction(createProjectInput, async (context, input) => {
    const { tx, caller, now } = context;
    const owner = await lockOwner(context, input.organisationId, "project");
    await refuseDuplicate(context, owner.id, input.projectTypeId);

    const isClient = owner.organisation_type === "CLIENT";
    const firstStage = firstStageOf(input.projectTypeId);
    const { id } = await tx
      .insertInto("project")
      .values({
        name: input.name,
        project_type_id: input.projectTypeId,
        organisation_id: owner.id,
        customer_organisation_id: isClient ? owner.id : null,
        partner_organisation_id: isClient ? owner.partnerId : owner.id,
        customer_subscription_id: await subscriptionCovering(context, owner, input.projectTypeId),
        stage_id: firstStage,
        stage_entered_at: now,
        created_by_id: caller.userId,
        created_at: now,
      })
      .returning("id")
      .executeTakeFirstOrThrow();

    const project = await lockProject(context, id);
    await advance(context, project, firstStage);
    await starters[input.projectTypeId]?.(context, project);
    await recordActivity(context, project, { type: "created", summary: "Project started" });
    await notifyProject(context, project, {
      event: "project.created",
      to: ["team", "partner"],
      subject: `${project.name} is ready to begin`,
      body: `${project.name} has been set up for ${owner.name}.`,
    });
    return { projectId: id };
  });
}
