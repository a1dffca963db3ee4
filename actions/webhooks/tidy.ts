import { subDays } from "date-fns/subDays";
import { subMinutes } from "date-fns/subMinutes";
import type { Job } from "#actions/common";
import { KEPT_DAYS } from "#domain/webhooks";
import { queueSending } from "./send.ts";

const OVERDUE_MINUTES = 10;

/** Drops old deliveries and spent secrets, and wakes any sending whose job was lost. */
export const tidyWebhooks: Job<unknown> = {
  name: "tidy-webhooks",
  schedule: "37 * * * *",
  async run(context) {
    const { tx, now } = context;
    await tx
      .deleteFrom("webhook_delivery")
      .where("created_at", "<", subDays(now, KEPT_DAYS))
      .where("state", "<>", "pending")
      .execute();
    await tx.deleteFrom("webhook_secret").where("expires_at", "<=", now).execute();
    const stalled = await tx
      .selectFrom("webhook_delivery")
      .select("organisation_id")
      .distinct()
      .where("state", "=", "pending")
      .where("next_attempt_at", "<", subMinutes(now, OVERDUE_MINUTES))
      .execute();
    for (const { organisation_id } of stalled) await queueSending(context, organisation_id);
  },
};
