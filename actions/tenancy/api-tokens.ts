import { addHours } from "date-fns/addHours";
import { type Database, openDatabase, randomToken, sha256 } from "#actions/common";

const PREFIX = "gatehouse_";
const LIFETIME_HOURS = 12;

export function isApiToken(token: string): boolean {
  return token.startsWith(PREFIX);
}

export function findApiToken(
  database: Database,
  token: string,
): Promise<{ userId: string; expiresAt: Date } | undefined> {
  return database
    .selectFrom("private.api_token")
    .select(["user_id as userId", "expires_at as expiresAt"])
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
}

/** Makes a bearer token for a user. Only its hash is kept. */
export async function issueApiToken(databaseUrl: string, email: string): Promise<string> {
  const database = openDatabase(databaseUrl);
  try {
    const user = await database
      .selectFrom("user")
      .select("id")
      .where("email", "=", email.trim().toLowerCase())
      .executeTakeFirst();
    if (!user) throw new Error(`No user has the email address ${email}.`);
    const token = PREFIX + randomToken();
    await database
      .insertInto("private.api_token")
      .values({
        user_id: user.id,
        token_hash: sha256(token),
        expires_at: addHours(new Date(), LIFETIME_HOURS),
      })
      .execute();
    return token;
  } finally {
    await database.destroy();
  }
}
