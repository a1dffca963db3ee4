import { CLIENT_SIDE, PROJECT_WORKERS, type Role } from "#domain/tenancy";

/** Roles that read a board report, and may ask for one. It spans projects, so auditors may not. */
export const BOARD_REPORT_READERS: Role[] = [...CLIENT_SIDE, "platform-admin"];

/** Roles that turn the monthly report on and off. */
export const BOARD_REPORT_MANAGERS: Role[] = PROJECT_WORKERS;

/** For one organisation, whoever asks. */
export const MOST_REQUESTS_A_DAY = 20;
