import type { DisplayStatus } from "#domain/common";
import { assessmentStatus } from "#domain/self-assessment";
import type { ProjectRowFragment } from "./ProjectTable.generated.ts";

export function projectStatus(project: ProjectRowFragment): DisplayStatus {
  return project.self_assessment
    ? assessmentStatus(project.stage_id, project.self_assessment)
    : { label: project.stage.name, colour: "blue" };
}
