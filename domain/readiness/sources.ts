import { type Day, plusDays } from "#domain/common";
import { EVIDENCE_LABELS, type Fact, freshUntil } from "#domain/evidence";
import type { Declaration } from "./declaration.ts";
import type { DatedSource } from "./result.ts";

/** The newest fact of each kind in each project, the newest first. */
export function sourcesOf(facts: Fact[]): DatedSource[] {
  const newest = new Map<string, Fact>();
  for (const fact of facts.toSorted((one, other) => other.on.localeCompare(one.on))) {
    const key = `${fact.kind} ${fact.place.project.id}`;
    if (!newest.has(key)) newest.set(key, fact);
  }
  return [...newest.values()].map((fact) => ({
    label: EVIDENCE_LABELS[fact.kind],
    on: fact.on,
    staleOn: plusDays(freshUntil(fact), 1),
    place: fact.place,
  }));
}

/** A stale source says nothing more once there is a fresh one of its kind. */
export function withoutReplaced(sources: DatedSource[], today: Day): DatedSource[] {
  const fresh = sources.filter(({ staleOn }) => staleOn > today);
  return sources.filter(
    (source) => fresh.includes(source) || fresh.every(({ label }) => label !== source.label),
  );
}

export function declarationSource({ submittedOn, staleOn, project }: Declaration): DatedSource {
  return { label: "Signed answers", on: submittedOn, staleOn, place: { project, page: "" } };
}
