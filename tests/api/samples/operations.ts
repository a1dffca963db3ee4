import { sqlOne } from "../../support/database.ts";
import type { AreaSamples } from "./area.ts";

/** A real job, not due until tomorrow, listed as if it had failed. */
function failedJob(): Promise<{ failedJobId: string }> {
  return sqlOne(`
    insert into failed_job (job_id, task, subject, message, attempts, max_attempts, failed_at)
    select id, 'seal-audit', '', 'A sample', 1, max_attempts, now()
    from graphile_worker.add_job('seal-audit', run_at => now() + interval '1 day')
    returning id as "failedJobId"`);
}

export default {
  actions: {
    retryJob: failedJob,
    discardJob: failedJob,
    resolveError: () =>
      sqlOne(`
        insert into error_tracking (fingerprint, source, place, message, stack, occurrences)
        values (gen_random_uuid(), 'server', '', 'A sample', '', 1)
        returning id as "errorId", true as resolved`),
    reportBrowserError: () => ({ place: "/home", message: "A sample", stack: "" }),
  },
  aimless: ["retryJob", "discardJob", "resolveError", "reportBrowserError"],
} satisfies AreaSamples;
