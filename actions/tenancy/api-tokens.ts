import { subMinutes } from "date-fns/subMinutes";
import { sql } from "kysely";
import { type Database, PREPARED, randomToken, sha256 } from "#actions/common";

const PREFIX = "gatehouse_";

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

/** The operator's tokens, which have no name, rest on access to the server instead. */
const HAS_SECOND_FACTOR = sql<boolean>`
  token.name is null or coalesce(token.created_at >= second_factor_at, false)`;

/** Also notes the use, to the nearest minute, so that a busy program does not write each time. */
export async function findApiToken(
  database: Database,
  token: string,
): Promise<
  { userId: string; expiresAt: Date; hasSecondFactor: boolean; isOperator: boolean } | undefined
> {
  const now = new Date();
  const found = await database
    .selectFrom("private.api_token as token")
    .innerJoin("user", "user.id", "user_id")
    .select(["token.id", "user_id as userId", "expires_at as expiresAt", "last_used_at"])
    .select(HAS_SECOND_FACTOR.as("hasSecondFactor"))
    .select(sql<boolean>`token.name is null`.as("isOperator"))
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", now)
    .modifyEnd(PREPARED)
    .executeTakeFirst();
  if (!found) return undefined;
  const { id, last_used_at: lastUse, ...bearer } = found;
  if (!lastUse || lastUse < subMinutes(now, 1)) {
    await database
      .updateTable("private.api_token")
      .set({ last_used_at: now })
      .where("id", "=", id)
      .execute();
  }
  return bearer;
}

/** Makes a bearer token for a user. Only its hash is kept. */
export async function storeApiToken(
  database: Database,
  details: { user_id: string; name: string | null; created_at: Date; expires_at: Date },
): Promise<{ id: string; token: string }> {
  const token = PREFIX + randomToken();
  const { id } = await database
    .insertInto("private.api_token")
    .values({ ...details, token_hash: sha256(token) })
    .returning("id")
    .executeTakeFirstOrThrow();
  return { id, token };
}
