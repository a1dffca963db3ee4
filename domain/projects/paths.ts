import type { Group } from "#domain/tenancy";
import { SELF_ASSESSMENT } from "./project-types.ts";

export interface ProjectAddress {
  id: number;
  project_type_id: string;
  organisation_id: string;
}

export const SELF_ASSESSMENT_PATH = "/application/cyber-compliance/cyba-assess";
export const STAFF_SELF_ASSESSMENT_PATH = "/cyba-assess";

/** Where a group reads a project. `page` is a path below it, such as "/scope/A2.1". */
export function projectPath(group: Group, project: ProjectAddress, page = ""): string {
  if (project.project_type_id !== SELF_ASSESSMENT) return `/projects/${project.id}`;
  if (group === "platform") return `${STAFF_SELF_ASSESSMENT_PATH}/${project.id}${page}`;
  const client = group === "partner" ? `&org=${project.organisation_id}` : "";
  return `${SELF_ASSESSMENT_PATH}${page}?id=${project.id}${client}`;
}
