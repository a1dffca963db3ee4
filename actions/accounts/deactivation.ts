import type { Context } from "#actions/common";

/** Our own row decides access on the next request, whatever the provider's tokens still say. */
export async function setUserActive(
  { tx, now }: Context,
  userId: string,
  isActive: boolean,
): Promise<void> {
  await tx
    .updateTable("user")
    .set({ deactivated_at: isActive ? null : now })
    .where("id", "=", userId)
    .execute();
}
