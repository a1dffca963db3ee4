import { subDays } from "date-fns/subDays";
import { type Job, enqueue } from "#actions/common";
import { removeBytes } from "#actions/files";
import { EXPORT_UNDER_WAY } from "#domain/organisation-data";

/** It also ends an export whose job was discarded, which would bar all later ones. */
export const expireExports: Job<unknown> = {
  name: "expire-organisation-exports",
  schedule: "35 * * * *",
  async run(context) {
    const { tx, now } = context;
    const expired = await tx
      .updateTable("organisation_export")
      .set({ state: "expired" })
      .where((eb) =>
        eb.or([
          eb("state", "=", "ready").and("expires_at", "<=", now),
          eb("state", "in", EXPORT_UNDER_WAY).and("created_at", "<=", subDays(now, 1)),
        ]),
      )
      .returning("id")
      .execute();
    for (const { id } of expired) await enqueue(context, removeBytes, { fileId: id });
  },
};
