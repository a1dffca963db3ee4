import { type Context, type Row, randomToken } from "#actions/common";
import { replacePassword, revokeApiTokens } from "./credentials.ts";

/** Ends a password that someone else chose. The user then needs an invitation to get in. */
export async function withdrawGivenPassword(context: Context, user: Row<"user">): Promise<void> {
  await context.tx
    .updateTable("user")
    .set({ has_given_password: false, activated_at: null })
    .where("id", "=", user.id)
    .execute();
  // Whoever chose the password could have made a token with it.
  await revokeApiTokens(context, user);
  // The suffix satisfies any password policy that the provider has.
  await replacePassword(context, user, `${randomToken()}aA1!`);
}
