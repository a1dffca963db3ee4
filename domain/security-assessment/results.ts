import { CONTROLS, SERVICES } from "#domain/question-sets";
import { BAND_LOOKS, EDITIONS, type Edition, type RiskBand } from "./editions.ts";
import type { Tally } from "./scoring.ts";

export interface SummaryPoint {
  title: string;
  text: string;
}

/** Shown in this order: the heading, the paragraphs, the points, and the closing sentence. */
export interface SummarySection {
  key: "standing" | "strengths" | "gaps" | "first-steps";
  heading: string;
  paragraphs: string[];
  points: SummaryPoint[];
  closing?: string;
}

/** Plain text, written once when a score is released. The pages and the PDF both show it. */
export interface ExecutiveSummary {
  headline: string;
  sections: SummarySection[];
}

const BAND_MEANINGS: Record<RiskBand, string> = {
  critical:
    "Most basic protections are missing, so an ordinary attack is likely to succeed and would be hard to recover from.",
  high: "Some protections are in place, but there are wide gaps that an ordinary attack could use.",
  moderate:
    "Many protections are in place, but not evenly, and the remaining gaps could still let an attack through.",
  low: "Most good practice is in place, so an ordinary attack is less likely to succeed or to do lasting harm.",
};

/** The best band's words would undersell full marks. */
export function scoreMeaning({ score, maxScore, band }: Tally & { band: RiskBand }): string {
  if (score < maxScore) return BAND_MEANINGS[band];
  return "Every practice that this assessment asks about is in place. That lowers the risk of an attack, though no score rules one out.";
}

export const PROJECTION_CAVEAT =
  "A projection supposes full marks for each step. Only a new assessment changes your score.";

/** "moderate risk". */
export function riskWords(band: RiskBand): string {
  return `${BAND_LOOKS[band].label.toLowerCase()} risk`;
}

/** A whole percentage, which is 0 only for nothing and 100 only for full marks. */
export function scorePercent({ score, maxScore }: Tally): number {
  if (score <= 0) return 0;
  if (score >= maxScore) return 100;
  return Math.min(Math.max(Math.round((100 * score) / maxScore), 1), 99);
}

export interface BandRange {
  band: RiskBand;
  from: number;
  to: number;
}

/** The scores that each band covers, the worst first. */
export function bandRanges(edition: Edition, maxScore: number): BandRange[] {
  const [critical, high, moderate] = EDITIONS[edition].bands;
  return [
    { band: "critical", from: 0, to: critical },
    { band: "high", from: critical + 1, to: high },
    { band: "moderate", from: high + 1, to: moderate },
    { band: "low", from: moderate + 1, to: maxScore },
  ];
}

function nameIn(names: Record<string, string>, key: string | null): string | undefined {
  return key === null ? undefined : names[key];
}

/** What helps with a sub-category: "Cyber Essentials control: Firewalls", "Service: Training". */
export function helpWords(advice: { control: string | null; service: string | null }): string[] {
  const control = nameIn(CONTROLS, advice.control);
  const service = nameIn(SERVICES, advice.service);
  return [
    ...(control ? [`Cyber Essentials control: ${control}`] : []),
    ...(service ? [`Service: ${service}`] : []),
  ];
}
