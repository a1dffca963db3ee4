import type { ProjectTypeId } from "./project-types.ts";

/** The three kinds of scanning, by the name that their routes use. */
export const SCANNING_TYPES = {
  external: "vulnerability-scanning-external-infrastructure",
  internal: "vulnerability-scanning-internal-infrastructure",
  web: "vulnerability-scanning-web-application",
} as const satisfies Record<string, ProjectTypeId>;

export type ScanningKind = keyof typeof SCANNING_TYPES;

export const SCANNING_KINDS = Object.keys(SCANNING_TYPES) as ScanningKind[];

export function scanningKindOf(projectTypeId: string): ScanningKind | undefined {
  return SCANNING_KINDS.find((kind) => SCANNING_TYPES[kind] === projectTypeId);
}
