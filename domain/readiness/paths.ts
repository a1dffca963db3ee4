import { evidencePath } from "#domain/evidence";
import { organisationPath } from "#domain/organisations";
import { SCANNING_OVERVIEW_PATH, SELF_ASSESSMENT_PATH } from "#domain/projects";
import type { Group } from "#domain/tenancy";
import type { Place } from "./result.ts";

export const READINESS_PATH = "/application/readiness";

const SERVICE_PATHS = { "self-assessment": SELF_ASSESSMENT_PATH, scanning: SCANNING_OVERVIEW_PATH };

function ofClient(group: Group, organisationId: string, path: string): string {
  return group === "partner" ? `${path}?org=${organisationId}` : path;
}

export function readinessPath(group: Group, organisationId: string): string {
  if (group === "platform") return `${organisationPath(organisationId)}/readiness`;
  return ofClient(group, organisationId, READINESS_PATH);
}

/** Where a group finds a place of this organisation's. */
export function placePath(group: Group, organisationId: string, place: Place): string {
  if ("project" in place) return evidencePath(group, place);
  if (group === "platform") return organisationPath(organisationId);
  return ofClient(group, organisationId, SERVICE_PATHS[place.service]);
}
