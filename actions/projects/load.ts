import type { Caller, CallerContext, Context, Row } from "#actions/common";
import { isWithinReach } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { PROJECT_READERS } from "#domain/tenancy";

export interface Project extends Row<"project"> {
  organisationName: string;
}

/** The tenancy rule. `tenantFilter` in hasura/policy states it for Hasura. */
function canSee(caller: Caller, project: Project): boolean {
  if (caller.role === "auditor") {
    return project.open_to_auditors || project.audited_by === caller.userId;
  }
  return PROJECT_READERS.includes(caller.role) && isWithinReach(caller, project.organisation_id);
}

function selectProject({ tx }: Context, id: number, lock: boolean): Promise<Project | undefined> {
  return (
    tx
      .selectFrom("project")
      .innerJoin("organisation", "organisation.id", "project.organisation_id")
      .selectAll("project")
      .select("organisation.name as organisationName")
      .where("project.id", "=", id)
      // Not FOR UPDATE, which would wait for every open insert that refers to the project.
      .$if(lock, (query) => query.forNoKeyUpdate("project"))
      .executeTakeFirst()
  );
}

export function projectNotFound(): Refusal {
  return new Refusal("Project not found.", "not-found");
}

/** A missing project and another tenant's get the same answer. */
function visibleTo(caller: Caller, project: Project | undefined): Project {
  if (!project || !canSee(caller, project)) throw projectNotFound();
  return project;
}

export async function readProject(context: CallerContext, id: number): Promise<Project> {
  return visibleTo(context.caller, await selectProject(context, id, false));
}

/** Every change to a project starts here, so that changes happen one at a time. */
export async function lockProject(context: CallerContext, id: number): Promise<Project> {
  return visibleTo(context.caller, await selectProject(context, id, true));
}

function found(project: Project | undefined): Project {
  if (!project) throw projectNotFound();
  return project;
}

/** For jobs and mailed links, whose project id comes from our own records. */
export async function lockTrustedProject(context: Context, id: number): Promise<Project> {
  return found(await selectProject(context, id, true));
}

export async function readTrustedProject(context: Context, id: number): Promise<Project> {
  return found(await selectProject(context, id, false));
}

/** The columns that tie a new row to its project and its tenant. */
export function ownedBy(project: Project): { project_id: number; organisation_id: string } {
  return { project_id: project.id, organisation_id: project.organisation_id };
}
