import { joined } from "#domain/common";
import { withFilter } from "#domain/findings";
import { projectPath } from "#domain/projects";
import type { Group } from "#domain/tenancy";
import type { EvidenceKind, Fact, Place } from "./evidence.ts";

export const EVIDENCE_LABELS: Record<EvidenceKind, string> = {
  external: "External scan",
  internal: "Internal scan",
  web: "Web application scan",
  "pen-test": "Penetration test",
  collector: "Device reports",
  inventory: "Plus device list",
  plus: "Plus audit",
};

/** A fact in words, as plain JSON. Its summary names hosts and findings of `place.project`. */
export interface Citation extends Fact {
  summary: string;
}

export function cite(fact: Fact & { examples?: string[] }, what: string): Citation {
  const { kind, on, place, examples = [] } = fact;
  return { kind, on, place, summary: joined(": ", what, examples.join("; ")) };
}

export function evidencePath(group: Group, { project, page, filter = {} }: Place): string {
  return withFilter(projectPath(group, project, page), filter);
}
