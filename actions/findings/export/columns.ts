import { SEVERITY_LABELS, findingStanding, priorityLabel, sourceLabel } from "#domain/findings";
import type { Line } from "./lines.ts";

export type Value = string | number | null;

export interface Column {
  heading: string;
  /** In a workbook, in characters. A column with none is too long for one, and is only in CSV. */
  width?: number;
  value: (line: Line) => Value;
}

function clockStart({ due_on, fix_released_on }: Line): Value {
  if (!due_on) return null;
  return fix_released_on ? "Fix released" : "First seen";
}

export const COLUMNS: Column[] = [
  { heading: "Finding", width: 50, value: (line) => line.title },
  { heading: "Severity", width: 14, value: (line) => SEVERITY_LABELS[line.severity] },
  {
    heading: "Priority",
    width: 17,
    value: (line) => (line.status === "Remediated" ? null : priorityLabel(line.priority)),
  },
  { heading: "Status", width: 16, value: (line) => findingStanding(line).label },
  { heading: "Host", width: 26, value: (line) => line.host },
  { heading: "Port", width: 8, value: (line) => line.port },
  { heading: "Protocol", width: 10, value: (line) => line.protocol },
  { heading: "Location", width: 30, value: (line) => line.location },
  { heading: "Due by", width: 12, value: (line) => line.due_on },
  { heading: "Counted from", width: 14, value: clockStart },
  { heading: "Known exploited", width: 11, value: (line) => (line.known_exploited ? "Yes" : "No") },
  { heading: "CVEs", width: 32, value: (line) => line.cves.join(", ") },
  {
    heading: "CVSS v3",
    width: 9,
    value: ({ cvss3_score }) => (cvss3_score === null ? null : Number(cvss3_score)),
  },
  { heading: "CVSS v3 vector", value: (line) => line.cvss3_vector },
  { heading: "CWE", value: (line) => line.cwe_id },
  { heading: "Category", value: (line) => line.category },
  { heading: "Solution", width: 70, value: (line) => line.solution },
  { heading: "First seen", width: 12, value: (line) => line.first_seen_on },
  { heading: "Last seen", width: 12, value: (line) => line.last_seen_on },
  { heading: "Fix released", width: 12, value: (line) => line.fix_released_on },
  { heading: "Fixed on", width: 12, value: (line) => line.fixed_on },
  { heading: "Accepted until", width: 12, value: (line) => line.accepted_until },
  { heading: "Accepted by", width: 20, value: (line) => line.accepted_by_name },
  { heading: "Accepted because", width: 40, value: (line) => line.accepted_reason },
  { heading: "Source", width: 16, value: (line) => sourceLabel(line.source) },
  { heading: "Check", width: 16, value: (line) => line.check_id },
  { heading: "Description", value: (line) => line.description },
  { heading: "Impact", value: (line) => line.impact },
  { heading: "Evidence", value: (line) => line.evidence },
  { heading: "References", value: (line) => line.reference_urls.join("\n") },
  { heading: "Id", width: 38, value: (line) => line.id },
];
