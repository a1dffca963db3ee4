import { sql } from "kysely";
import { object } from "yup";
import { type CallerContext, defineAction, refuseImpersonator } from "#actions/common";
import { Refusal } from "#domain/common";
import { inboxItemInput } from "#domain/notifications";

/** One item of the caller's present role, or else all that are unread. Gives how many. */
async function markRead({ tx, caller, now }: CallerContext, itemId?: string): Promise<number> {
  // Or an impersonator could hide the notice that says they are there.
  refuseImpersonator(caller, "mark notifications as read");
  const { numUpdatedRows } = await tx
    .updateTable("inbox_item")
    .set({ read_at: sql`coalesce(read_at, ${now})` })
    .where("user_id", "=", caller.userId)
    .where("role", "=", caller.role)
    .where("member_organisation_id", "=", caller.organisationId)
    .where((item) => (itemId ? item("id", "=", itemId) : item("read_at", "is", null)))
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

export const markNotificationRead = defineAction(inboxItemInput, async (context, { itemId }) => {
  const marked = await markRead(context, itemId);
  if (marked === 0) throw new Refusal("Notification not found.", "not-found");
  return { marked };
});

export const markAllNotificationsRead = defineAction(object(), async (context) => ({
  marked: await markRead(context),
}));
