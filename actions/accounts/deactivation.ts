import { type Context, enqueue } from "#actions/common";
import { syncAccount } from "./sync-account.ts";

/** Our own row decides access on the next request, whatever the provider's tokens still say. */
export async function setUserActive(
  context: Context,
  userId: string,
  isActive: boolean,
): Promise<void> {
  const { tx, now } = context;
  await tx
    .updateTable("user")
    .set({ deactivated_at: isActive ? null : now })
    .where("id", "=", userId)
    .execute();
  await enqueue(context, syncAccount, { userId });
}
