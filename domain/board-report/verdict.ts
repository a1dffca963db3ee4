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

/** For a service that is not held. `consequence` says what nobody knows as a result. */
export function notHeld(cover: Cover, service: string, consequence: string): Verdict {
  const hasEnded = cover === "ended";
  return {
    level: "unknown",
    label: hasEnded ? "Ended" : "Not bought",
    summary: `${service} ${hasEnded ? "has ended" : "has not been bought"}, so ${consequence}.`,
    asks: [],
  };
}

export function sumOf<Item>(items: Item[], count: (item: Item) => number): number {
  return items.reduce((total, item) => total + count(item), 0);
}
