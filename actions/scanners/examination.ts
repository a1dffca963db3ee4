import type { ReportBatch } from "#domain/findings";

/** How a scanner answers to the job that runs it. */
export interface Examination {
  signal: AbortSignal;
  /** `share` runs from 0 to 1, within this host or site. */
  progress: (share: number, step: string) => void;
  /** Something that the user should know, such as a check that could not be made. */
  note: (text: string) => void;
  record: (batch: ReportBatch) => Promise<void>;
}
