import type { Handlers } from "#actions/common";
import { reportBrowserError, resolveError } from "./errors.ts";
import { discardJob, retryJob } from "./failed-jobs.ts";

export const handlers = {
  actions: { discardJob, reportBrowserError, resolveError, retryJob },
} satisfies Handlers;

export { clearFailure, recordFailure } from "./failed-jobs.ts";
export { trackingErrors } from "./track-errors.ts";
