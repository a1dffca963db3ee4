import { countOf } from "#domain/common";
import type { Cover } from "./facts.ts";

export const SUBJECTS = {
  certification: "Certification",
  readiness: "Readiness",
  score: "Security score",
  findings: "Findings",
  incidents: "Incidents",
  training: "Training",
} as const;

export type Subject = keyof typeof SUBJECTS;

/** "unknown" is for what was not measured, which is never good news. */
export type Level = "good" | "fair" | "attention" | "bad" | "unknown";

export const URGENCIES = ["now", "soon", "consider"] as const;

/** Something for the board to ask for. */
export interface Ask {
  urgency: (typeof URGENCIES)[number];
  text: string;
}

/** Where one subject stands. Its words hold no user's text, so their length is known. */
export interface Verdict {
  level: Level;
  label: string;
  summary: string;
  /** What is different from the month before. */
  change?: string;
  asks: Ask[];
}

export function ask(urgency: Ask["urgency"], text: string): Ask {
  return { urgency, text };
}

/** For a service that is not held: what nobody knows as a result, and what to ask for instead. */
export function notHeld(
  cover: Cover,
  words: { service: string; consequence: string; instead: string },
): Verdict {
  const { service, consequence, instead } = words;
  const hasEnded = cover === "ended";
  return {
    level: "unknown",
    label: hasEnded ? "Ended" : "Not bought",
    summary: `${service} ${hasEnded ? "has ended" : "has not been bought"}, so ${consequence}.`,
    asks: [ask("consider", `An account of how the company ${instead}.`)],
  };
}

/** "the finding", "the 3 findings". */
export function theCountOf(count: number, singular: string, plural?: string): string {
  return `the ${count === 1 ? singular : countOf(count, singular, plural)}`;
}

export function sumOf<Item>(items: Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}
