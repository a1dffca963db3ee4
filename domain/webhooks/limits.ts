import type { Role } from "#domain/tenancy";

export const WEBHOOK_MANAGERS: Role[] = ["partner-admin"];
export const WEBHOOKS_PATH = "/settings/webhooks";

export const MOST_ENDPOINTS = 5;
export const MOST_TESTS_AN_HOUR = 20;
export const KEPT_DAYS = 30;
export const ANSWER_SECONDS = 15;
export const DEFAULT_OVERLAP_HOURS = 24;
export const MOST_OVERLAP_HOURS = 168;
export const MOST_URL_LENGTH = 2000;
