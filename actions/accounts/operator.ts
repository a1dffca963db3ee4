import { addHours } from "date-fns/addHours";
import { type Database, enqueue, openDatabase } from "#actions/common";
import { storeApiToken } from "#actions/tenancy";
import { findUserByEmail } from "./find-user.ts";
import { removeSecondFactor } from "./second-factor.ts";

const TOKEN_HOURS = 12;

/** For commands, which have the database's address and no service. */
async function withUser<Result>(
  databaseUrl: string,
  email: string,
  work: (database: Database, userId: string) => Promise<Result>,
): Promise<Result> {
  const database = openDatabase(databaseUrl);
  try {
    const user = await findUserByEmail(database, email);
    if (!user) throw new Error(`No user has the email address ${email}.`);
    return await work(database, user.id);
  } finally {
    await database.destroy();
  }
}

export function issueOperatorToken(databaseUrl: string, email: string): Promise<string> {
  return withUser(databaseUrl, email, async (database, userId) => {
    const now = new Date();
    const times = { created_at: now, expires_at: addHours(now, TOKEN_HOURS) };
    return (await storeApiToken(database, { user_id: userId, name: null, ...times })).token;
  });
}

/** Queued, because only the running server can reach the identity provider. */
export function queueSecondFactorReset(databaseUrl: string, email: string): Promise<void> {
  return withUser(databaseUrl, email, (database, userId) =>
    database.transaction().execute((tx) => enqueue({ tx }, removeSecondFactor, { userId })),
  );
}
