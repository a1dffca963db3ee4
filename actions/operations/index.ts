import type { Handlers } from "#actions/common";
import { reportBrowserError, resolveError } from "./errors.ts";
import { discardJob, retryJob } from "./failed-jobs.ts";
import { tidyOperations } from "./tidy.ts";

export const handlers = {
  actions: { discardJob, reportBrowserError, resolveError, retryJob },
  jobs: [tidyOperations],
} satisfies Handlers;

export { clearFailure, recordFailure } from "./failed-jobs.ts";
export { Leases } from "./leases.ts";
export * from "./monitor.ts";
export { RUNNING } from "./queue-statements.ts";
export { sharedRequestCounts } from "./request-counts.ts";
export { trackingErrors } from "./track-errors.ts";
export * from "./workers.ts";
