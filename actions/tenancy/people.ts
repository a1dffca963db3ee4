import type { Context, Row } from "#actions/common";
import type { Role } from "#domain/tenancy";

export function loadUser({ tx }: Context, id: string): Promise<Row<"user">> {
  return tx.selectFrom("user").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

export function findUserInRole(
  { tx }: Context,
  id: string,
  role: Role,
): Promise<Row<"user"> | undefined> {
  return tx
    .selectFrom("user")
    .innerJoin("membership", "membership.user_id", "user.id")
    .selectAll("user")
    .where("user.id", "=", id)
    .where("role", "=", role)
    .executeTakeFirst();
}
