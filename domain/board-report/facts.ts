import type { Day } from "#domain/common";
import type { Severity } from "#domain/findings";
import type { MdrSeverity, SourceHealth } from "#domain/mdr-sources";
import type { ControlId, ReadinessStatus } from "#domain/readiness";
import type { CategoryTag, RiskBand } from "#domain/security-assessment";
import type { Month, Period } from "./months.ts";

/** Whether a service was held on the report's last day, had ended by then, or was never bought. */
export type Cover = "held" | "ended" | "never";

export interface CertificateFact {
  level: string;
  officialNumber: string | null;
  issuedOn: Day;
  /** The first day on which it is no longer in date. */
  expiresOn: Day;
  /** Null unless it was revoked by the report's last day. */
  revokedOn: Day | null;
}

export interface CertificationFacts {
  cover: Cover;
  /** The one that runs latest comes first. */
  certificates: CertificateFact[];
}

export interface ReadinessDay {
  day: Day;
  status: ReadinessStatus;
  controls: Record<ControlId, ReadinessStatus>;
}

export interface ReadinessFacts {
  /** The month's recorded days, in order. */
  days: ReadinessDay[];
  /** The last recorded day of the month before. */
  before: ReadinessDay | undefined;
}

export interface ScoreResult {
  scoredOn: Day;
  score: number;
  maxScore: number;
  band: RiskBand;
  isAudited: boolean;
}

export interface ScoreFacts {
  cover: Cover;
  /** Released scores, the latest last. */
  results: ScoreResult[];
  /** These two are of the latest score. */
  categories: { name: string; score: number; maxScore: number; tag: CategoryTag }[];
  roadmap: { items: number; done: number; doneInMonth: number; overdue: number };
}

export type WeaknessSeverity = Exclude<Severity, "informational">;

/** A kind of scanning, or penetration testing, that is held or has ever given a result. */
export interface Check {
  name: string;
  /** Scanning is expected every month, and a penetration test is not. */
  isRegular: boolean;
  isHeld: boolean;
  lastRunOn: Day | null;
}

export interface FindingFacts {
  checks: Check[];
  /** Those in which a scan was done. */
  scannedMonths: Month[];
  /** For every month up to the report's. A finding that comes back is opened again. */
  changes: { month: Month; severity: WeaknessSeverity; opened: number; fixed: number }[];
  /** These count what was not fixed on the last day. */
  overdue: number;
  accepted: number;
  worst: { title: string; severity: WeaknessSeverity; count: number; firstSeenOn: Day }[];
}

export interface IncidentFact {
  title: string;
  severity: MdrSeverity;
  openedOn: Day;
  /** In words. Null if it was still open on the last day. */
  outcome: string | null;
}

export interface IncidentFacts {
  cover: Cover;
  /** Those that had been added by the last day, and how they stood then. */
  sources: { name: string; health: SourceHealth }[];
  /** Those that the chart shows, and in which anything arrived. */
  months: { month: Month; alerts: number; opened: number }[];
  resolved: number;
  /** Of those resolved, the ones found to be malicious. */
  confirmed: number;
  open: number;
  openSerious: number;
  worst: IncidentFact[];
}

export interface CourseFact {
  title: string;
  enrolled: number;
  passed: number;
  overdue: number;
}

export interface TrainingFacts {
  cover: Cover;
  courses: CourseFact[];
  people: number;
  peopleOverdue: number;
  passesInMonth: number;
  /** At the end of the month before. */
  before: { enrolled: number; passed: number };
}

/** All that a report says. It holds only what the organisation's own people may read. */
export interface BoardFacts {
  organisationName: string;
  period: Period;
  certification: CertificationFacts;
  readiness: ReadinessFacts;
  score: ScoreFacts;
  findings: FindingFacts;
  incidents: IncidentFacts;
  training: TrainingFacts;
}
