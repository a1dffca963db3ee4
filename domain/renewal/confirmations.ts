import { listOf } from "#domain/common";
import { type Reply, visibleReplies } from "#domain/question-sets";

export interface VersionedReply extends Reply {
  version: number;
  evidence_version: number;
}

/** The revision of each answer, by its question's number. */
export type Revisions = Record<string, number>;

export interface Confirmation {
  category_slug: string;
  position: number;
  revisions: Revisions;
}

export interface SectionStanding<Made> {
  /** The last time that anyone confirmed it, whether or not that still stands. */
  latest: Made | undefined;
  /** The questions that have changed or appeared since. */
  changed: string[];
  isConfirmed: boolean;
}

/** The answers of one section that count. */
export function sectionReplies<Item extends Reply>(all: readonly Item[], slug: string): Item[] {
  return visibleReplies(all).filter(({ question }) => question.category_slug === slug);
}

export function revisionsOf(section: readonly VersionedReply[]): Revisions {
  return Object.fromEntries(
    section.map((reply) => [reply.question.number, reply.version + reply.evidence_version]),
  );
}

/** Names what someone is looking at, so that they cannot confirm a change that they have not seen. */
export function sectionRevision(section: readonly VersionedReply[]): string {
  return Object.entries(revisionsOf(section))
    .map(([number, revision]) => `${number}:${revision}`)
    .join(" ");
}

/** An answer in another section can reveal a question here, so a save is not the only way to lapse. */
export function sectionStanding<Made extends Confirmation>(
  slug: string,
  section: readonly VersionedReply[],
  confirmations: readonly Made[],
): SectionStanding<Made> {
  const latest = confirmations
    .filter(({ category_slug }) => category_slug === slug)
    .toSorted((first, second) => first.position - second.position)
    .at(-1);
  if (!latest) return { latest, changed: [], isConfirmed: false };
  const changed = Object.entries(revisionsOf(section))
    .filter(([number, revision]) => latest.revisions[number] !== revision)
    .map(([number]) => number);
  return { latest, changed, isConfirmed: changed.length === 0 };
}

/** Why a renewal cannot be signed or sent yet. A section that no longer applies needs nothing. */
export function unconfirmedProblem(
  categories: readonly { slug: string; name: string }[],
  replies: readonly VersionedReply[],
  confirmations: readonly Confirmation[],
): string | undefined {
  const names = categories
    .filter(({ slug }) => {
      const section = sectionReplies(replies, slug);
      return section.length > 0 && !sectionStanding(slug, section, confirmations).isConfirmed;
    })
    .map(({ name }) => name);
  return names.length > 0
    ? `Confirm every section of this renewal first. Still to confirm: ${listOf(names)}.`
    : undefined;
}
