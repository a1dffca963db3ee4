import { sql } from "kysely";
import type { Job } from "#actions/common";

export const tidyOperations: Job<unknown> = {
  name: "tidy-operations",
  schedule: "*/10 * * * *",
  async run({ tx }) {
    await sql`
      delete from private.finished_job finished
      where not exists (select from graphile_worker._private_jobs job where job.id = finished.id)
    `.execute(tx);
    // A lane's last worker is remembered, since it says what the next will probably have.
    await sql`
      delete from private.worker gone
      where seen_at < now() - interval '1 hour' and exists (
        select from private.worker later
        where later.seen_at > gone.seen_at and later.lanes @> gone.lanes
      )`.execute(tx);
    await sql`delete from private.request_count where expires_at < now()`.execute(tx);
  },
};
