import type { FindingFilter } from "#domain/findings";

/** Two scans of one source, by their numbers. */
export interface Pair {
  earlier: number;
  later: number;
}

interface ChangeDetails {
  label: string;
  detail: string;
  description?: string;
  filter: (earlier: string, later: string) => FindingFilter;
}

export const CHANGE_NAMES = ["added", "gone", "both"] as const;

export type Change = (typeof CHANGE_NAMES)[number];

export const CHANGES: Record<Change, ChangeDetails> = {
  added: {
    label: "New",
    detail: "Only in the later scan",
    filter: (earlier, later) => ({ seenIn: later, notSeenIn: earlier }),
  },
  gone: {
    label: "No longer reported",
    detail: "Only in the earlier scan",
    description: "One of these stays open if the later scan did not examine its host.",
    filter: (earlier, later) => ({ seenIn: earlier, notSeenIn: later }),
  },
  both: {
    label: "In both",
    detail: "Reported each time",
    filter: (earlier, later) => ({ seenIn: `${earlier},${later}` }),
  },
};

export function comparisonPath(
  pathTo: (page: string) => string,
  choices: Partial<Pair> & { show?: Change },
): string {
  const path = pathTo("/compare");
  const parameters = Object.entries(choices).map(([name, value]) => `${name}=${value}`);
  return `${path}${path.includes("?") ? "&" : "?"}${parameters.join("&")}`;
}
