import { withFilter, withParameters } from "#domain/findings";
import { projectPath } from "#domain/projects";
import { resultsPath } from "#domain/security-results";
import type { Group } from "#domain/tenancy";
import { TRAINING_PATH, coursePath } from "#domain/training";
import type { ToDoFilter } from "./filter.ts";
import type { ToDoItem } from "./item.ts";

const TO_DO_PATH = "/application/to-do";
export const TO_DO_EXPORT_PATH = "/api/to-do";

export type ToDoFormat = "csv" | "xlsx";

function chosenClient(group: Group, organisationId: string): { org?: string } {
  return group === "partner" ? { org: organisationId } : {};
}

export function toDoPath(group: Group, organisationId: string, filter: ToDoFilter = {}): string {
  return withParameters(TO_DO_PATH, { ...chosenClient(group, organisationId), ...filter });
}

export function toDoExportPath(
  organisationId: string,
  filter: ToDoFilter,
  format: ToDoFormat,
): string {
  return withParameters(TO_DO_EXPORT_PATH, { organisationId, ...filter, format });
}

export function toDoExportName(format: ToDoFormat): string {
  return `To do.${format}`;
}

/** Where the work is done. Someone else's course leads to their records. */
export function workPath(item: ToDoItem, reader: { group: Group; userId: string }): string {
  const { project_id: id, project_type_id, organisation_id } = item;
  if (id === null || project_type_id === null) {
    if (item.owner_id === reader.userId) return coursePath(item.id);
    const client = chosenClient(reader.group, organisation_id);
    return withParameters(TRAINING_PATH, { ...client, person: item.owner_id });
  }
  const project = { id, project_type_id, organisation_id };
  if (item.kind === "roadmap") return resultsPath(reader.group, project, { open: item.id });
  const path = projectPath(reader.group, project, item.page);
  return item.kind === "scan" ? withFilter(path, { fix: item.id }) : path;
}
