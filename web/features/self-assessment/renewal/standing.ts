import type { DisplayStatus } from "#domain/common";
import { flagsOn } from "#domain/pre-marking";
import { isComplete } from "#domain/question-sets";
import {
  ATTENTIONS,
  type Attention,
  type SectionStanding,
  attentionsOf,
  sectionStanding,
} from "#domain/renewal";
import { combinedStatus, sectionStatuses } from "#domain/self-assessment";
import type { SectionConfirmation } from "#web/features/renewal/index.ts";
import type { Entry, Workspace } from "../workspace.ts";

export type Section = Workspace["sections"][number];

/** It began from last year's answers, and has not been sent yet. */
export function isConfirming({ renewal, assessment, state }: Workspace): boolean {
  return Boolean(renewal?.carried_at) && assessment.round === 0 && state.stage === "in-progress";
}

export function standingOf(
  { renewal }: Workspace,
  { slug, entries }: Section,
): SectionStanding<SectionConfirmation> {
  return sectionStanding(slug, entries, renewal?.confirmations ?? []);
}

export function unconfirmedSections(workspace: Workspace): Section[] {
  if (!isConfirming(workspace)) return [];
  return workspace.sections.filter((section) => !standingOf(workspace, section).isConfirmed);
}

/** A section that was filled in for the customer must not read "Completed". */
export function sectionStatus(workspace: Workspace, section: Section): DisplayStatus {
  if (!isConfirming(workspace) || !section.entries.every(isComplete)) {
    return combinedStatus(sectionStatuses(section.entries, workspace.assessment.round));
  }
  return standingOf(workspace, section).isConfirmed
    ? { label: "Confirmed", colour: "green" }
    : { label: "To confirm", colour: "orange" };
}

export function attentionsOn(workspace: Workspace, entry: Entry): Attention[] {
  const history = workspace.renewal?.histories.get(entry.id);
  if (!history || !isConfirming(workspace)) return [];
  const flags = flagsOn(workspace.flags, entry.id);
  const isContradicted = flags.some(({ citations }) => citations.length > 0);
  return attentionsOf(history, entry, isContradicted);
}

/** The entries under each reason for a closer look, leaving out reasons that have none. */
export function byAttention(workspace: Workspace, entries: Entry[]): [Attention, Entry[]][] {
  const noted = entries.map((entry) => ({ entry, attentions: attentionsOn(workspace, entry) }));
  return ATTENTIONS.flatMap((attention): [Attention, Entry[]][] => {
    const found = noted.filter(({ attentions }) => attentions.includes(attention));
    return found.length > 0 ? [[attention, found.map(({ entry }) => entry)]] : [];
  });
}
