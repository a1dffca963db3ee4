import {
  type Caller,
  type CallerContext,
  type Context,
  type Row,
  refuseImpersonator,
} from "#actions/common";
import { Refusal } from "#domain/common";
import { createIdentity, subjectOf } from "./subjects.ts";

/** Every change to how someone signs in starts here, so that they happen one at a time. */
export function lockUser({ tx }: Context, id: string): Promise<Row<"user">> {
  return tx
    .selectFrom("user")
    .selectAll()
    .where("id", "=", id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
}

/** A stolen token must not be able to dig itself in, nor an impersonator to outstay their grant. */
export function requireInPerson(caller: Caller, what: string): void {
  refuseImpersonator(caller, what);
  if (caller.usesApiToken) {
    throw new Refusal(`You cannot ${what} with an API token. Sign in instead.`, "forbidden");
  }
}

/** Locks the caller's own account, once they have shown that they know its password. */
export async function confirmPassword(
  context: CallerContext,
  password: string,
): Promise<{ user: Row<"user">; subject: string }> {
  const user = await lockUser(context, context.caller.userId);
  const subject = await subjectOf(context, user.id);
  if (subject && (await context.identity.isPassword(subject, password))) return { user, subject };
  throw new Refusal(
    "The current password is not correct, or too many wrong tries have locked it for 15 minutes.",
    "invalid-input",
  );
}

export async function revokeApiTokens({ tx }: Context, user: Row<"user">): Promise<void> {
  await tx.deleteFrom("private.api_token").where("user_id", "=", user.id).execute();
}

/** Ends the user's sign-ins and mailed link. Call it last: the provider cannot roll back. */
export async function replacePassword(
  context: Context,
  user: Row<"user">,
  password: string,
): Promise<void> {
  const { tx, now, identity } = context;
  await tx.deleteFrom("private.account_link").where("user_id", "=", user.id).execute();
  await tx
    .updateTable("user")
    .set({ password_set_at: now, signed_out_at: now })
    .where("id", "=", user.id)
    .execute();
  const subject = await subjectOf(context, user.id);
  // They have no account here if the installation has changed its provider.
  await (subject
    ? identity.setPassword(subject, password)
    : createIdentity(context, user, password));
}
