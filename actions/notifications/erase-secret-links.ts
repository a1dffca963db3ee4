import { subDays } from "date-fns/subDays";
import type { Job } from "#actions/common";
import { SECRET_LINK_DAYS } from "#domain/notifications";

/** The outbox shows a secret link only while it may work, and has no other way to its owner. */
export const eraseSecretLinks: Job<object> = {
  name: "erase-secret-links",
  schedule: "11 * * * *",
  async run({ tx, smtp, now }) {
    const expiredBefore = subDays(now, SECRET_LINK_DAYS);
    await tx
      .updateTable("mail")
      .set({ link_url: null })
      .where("secret", "=", true)
      .where("link_url", "is not", null)
      .$if(!smtp, (query) => query.where("created_at", "<", expiredBefore))
      .execute();
    await tx
      .updateTable("mail")
      .set({ withheld_link: null })
      .where("state", "=", "queued")
      .where("withheld_link", "is not", null)
      .where("created_at", "<", expiredBefore)
      .execute();
  },
};
