import { formatCount } from "#domain/common";
import { type FindingFilter, withFilter } from "./filter.ts";

export type ExportFormat = "csv" | "xlsx" | "pdf";

export const MOST_IN_WORKBOOK = 10_000;

export const TOO_MANY_FOR_WORKBOOK =
  `A workbook holds at most ${formatCount(MOST_IN_WORKBOOK)} findings. ` +
  "Narrow the filters, or export as CSV.";

/** A PDF counts every finding, but describes only so many. */
export const PDF_LIMITS = { fixes: 10, issues: 150, placesPerIssue: 8 } as const;

export function exportPath(projectId: number, format: ExportFormat, filter: FindingFilter): string {
  return withFilter(`/api/projects/${projectId}/findings.${format}`, filter);
}
