import { reportsPath } from "#domain/reports";
import { CLIENT_SIDE, type Group, PROJECT_WORKERS, type Role } from "#domain/tenancy";

/** Roles that read a board report, and may ask for one. It spans projects, so auditors may not. */
export const BOARD_REPORT_READERS: Role[] = [...CLIENT_SIDE, "platform-admin"];

/** Roles that turn the monthly report on and off. */
export const BOARD_REPORT_MANAGERS: Role[] = PROJECT_WORKERS;

/** For one organisation, whoever asks. */
export const MOST_REQUESTS_A_DAY = 20;

export function boardReportsPath(group: Group, organisationId: string): string {
  const path = reportsPath(group, organisationId);
  return `${path}${path.includes("?") ? "&" : "?"}kind=board-report`;
}
