import type { CallerContext } from "#actions/common";
import { requireFlag } from "#actions/platform";
import { type Project, lockProject, readProject } from "#actions/projects";
import { Refusal } from "#domain/common";
import { SCANNING_KINDS, type ScanningKind, scanningKindOf } from "#domain/projects";

export interface ScanningProject extends Project {
  kind: ScanningKind;
}

/** The kind of scanning that a project does, which must be one of `kinds`. */
export function requireKind(
  project: Pick<Project, "name" | "project_type_id">,
  kinds = SCANNING_KINDS,
): ScanningKind {
  const kind = scanningKindOf(project.project_type_id);
  if (!kind) throw new Refusal(`${project.name} is not a vulnerability scanning project.`);
  if (!kinds.includes(kind)) throw new Refusal(`This is not part of ${kind} scanning.`);
  return kind;
}

async function asScanning(
  context: CallerContext,
  project: Project,
  kinds?: ScanningKind[],
): Promise<ScanningProject> {
  const kind = requireKind(project, kinds);
  if (kind === "internal") await requireFlag(context, "internal-scanning");
  return { ...project, kind };
}

export async function readScanningProject(
  context: CallerContext,
  id: number,
  kinds?: ScanningKind[],
): Promise<ScanningProject> {
  return asScanning(context, await readProject(context, id), kinds);
}

export async function lockScanningProject(
  context: CallerContext,
  id: number,
  kinds?: ScanningKind[],
): Promise<ScanningProject> {
  return asScanning(context, await lockProject(context, id), kinds);
}
