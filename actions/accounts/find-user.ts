import type { Database, Row } from "#actions/common";

export function findUserByEmail(
  database: Database,
  email: string,
): Promise<Row<"user"> | undefined> {
  const address = email.trim().toLowerCase();
  return database.selectFrom("user").selectAll().where("email", "=", address).executeTakeFirst();
}
