import { type Group, type Role, groupOf } from "#domain/tenancy";

export const MAX_FILES_PER_REPORT = 5;
export const TOO_MANY_REPORT_FILES = `A report can have at most ${MAX_FILES_PER_REPORT} files.`;

export const REPORT_KINDS: Record<string, string> = {
  certificate: "Certificate",
  "marking-report": "Marking report",
  "audit-report": "Audit report",
  "security-report": "Security assessment report",
  "pen-report": "Penetration test report",
  "board-report": "Board report",
  uploaded: "Uploaded",
};

export type ReportFiles = { id: string; name: string; size: number }[];

/** An auditor may only within a project that is assigned to them. */
export const REPORT_UPLOADERS: Role[] = ["customer", "partner-admin", "auditor", "platform-admin"];

const MAY_CHANGE: Record<Group, string[]> = {
  customer: ["customer"],
  partner: ["customer", "partner"],
  platform: ["customer", "partner", "platform"],
};

/** Nobody can take away a report that was made about them. */
export function mayChangeReport(role: Role, addedByGroup: string | null): boolean {
  if (!REPORT_UPLOADERS.includes(role) || addedByGroup === null) return false;
  if (role === "auditor") return addedByGroup === "platform";
  return MAY_CHANGE[groupOf(role)].includes(addedByGroup);
}

export function reportsPath(group: Group, organisationId: string): string {
  return group === "customer" ? "/reports" : `/client/reports?org=${organisationId}`;
}
