import type { Database } from "#actions/common";
import { type Role, groupOf } from "#domain/tenancy";

/** Whether someone in any of these roles must give a one-time code as they sign in. */
export async function needsSecondFactor(database: Database, roles: Role[]): Promise<boolean> {
  if (!roles.some((role) => groupOf(role) === "platform")) return false;
  const setting = await database
    .selectFrom("sign_in_setting")
    .select("staff_need_second_factor")
    .executeTakeFirstOrThrow();
  return setting.staff_need_second_factor;
}
