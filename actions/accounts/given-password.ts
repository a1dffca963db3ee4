import { type Context, type Row, randomToken } from "#actions/common";
import { subjectOf } from "./subjects.ts";

/** Ends a password that someone else chose. The user then needs an invitation to get in. */
export async function withdrawGivenPassword(context: Context, user: Row<"user">): Promise<void> {
  await context.tx
    .updateTable("user")
    .set({ has_given_password: false, activated_at: null })
    .where("id", "=", user.id)
    .execute();
  const subject = await subjectOf(context, user.id);
  // The suffix satisfies any password policy that the provider has.
  if (subject) await context.identity.setPassword(subject, `${randomToken()}aA1!`);
}
