import { addDays } from "date-fns/addDays";
import type { Context, Row } from "#actions/common";
import { notify } from "#actions/notifications";
import { type Membership, membershipsOf } from "#actions/tenancy";
import { formatDate } from "#domain/common";
import { SECRET_LINK_DAYS } from "#domain/notifications";
import { lockUser } from "./credentials.ts";
import { sendInvitation } from "./invitation.ts";
import { issuePasswordLink } from "./password-link.ts";
import { createIdentity, subjectOf } from "./subjects.ts";

export interface Providers {
  /** Whether the provider in use has this account. */
  isKnown(subject: string): Promise<boolean>;
  /** Removes the user's account at the earlier provider, and gives its secret for one-time codes. */
  takeCodeSecret(context: Context, userId: string): Promise<string | undefined>;
}

export interface Move {
  isMailed: boolean;
  lostSecondFactor: boolean;
  /** A platform admin's link, for an installation that sends no mail. */
  adminLink?: string;
}

/** The issuer cannot tell: two providers have the same one if the portal keeps its address. */
export async function needsMoving(
  context: Context,
  userId: string,
  providers: Providers,
): Promise<boolean> {
  const subject = await subjectOf(context, userId);
  return !subject || !(await providers.isKnown(subject));
}

async function replaceAccount(
  context: Context,
  user: Row<"user">,
  codeSecret: string | undefined,
): Promise<void> {
  const { tx, now, identity } = context;
  await tx.deleteFrom("private.user_identity").where("user_id", "=", user.id).execute();
  await tx
    .updateTable("user")
    .set({ signed_out_at: now, second_factor_at: codeSecret ? user.second_factor_at : null })
    .where("id", "=", user.id)
    .execute();
  const subject = await createIdentity(context, user, undefined);
  if (codeSecret) await identity.setSecondFactor(subject, codeSecret);
  if (user.deactivated_at) await identity.setEnabled(subject, false);
}

/** The link in the first one may name the portal's earlier address. */
async function renewOpenInvitation(
  context: Context,
  user: Row<"user">,
  { organisationId: id, organisationName: name }: Membership,
): Promise<boolean> {
  const open = await context.tx
    .selectFrom("private.account_link")
    .select("user_id")
    .where("user_id", "=", user.id)
    .where("expires_at", ">", context.now)
    .executeTakeFirst();
  if (open) await sendInvitation(context, user, { id, name });
  return open !== undefined;
}

async function mailLink(
  context: Context,
  user: Row<"user">,
  { organisationId }: Membership,
  lostSecondFactor: boolean,
): Promise<string> {
  const expiresAt = addDays(context.now, SECRET_LINK_DAYS);
  const path = await issuePasswordLink(context, user, organisationId, expiresAt);
  const sentences = [
    "The portal has a new sign-in service, and your password could not be moved to it.",
    `The link works once, until ${formatDate(expiresAt)}. After that, use "Forgot password?".`,
    "Choosing a password ends any API tokens that you have made.",
    ...(lostSecondFactor ? ["You will also need to set up two-step sign-in again."] : []),
  ];
  await notify(context, {
    event: "account.moved",
    organisationId,
    to: [{ name: user.full_name, email: user.email, path }],
    subject: "Choose a password to keep signing in",
    body: sentences.join(" "),
    linkLabel: "Choose a password",
    secret: true,
  });
  return context.publicUrl + path;
}

/** Gives a user an account at the provider in use. The result is undefined if they have one. */
export async function moveAccount(
  context: Context,
  userId: string,
  providers: Providers,
): Promise<Move | undefined> {
  const user = await lockUser(context, userId);
  if (!(await needsMoving(context, userId, providers))) return undefined;
  const earlierSecret = await providers.takeCodeSecret(context, userId);
  const codeSecret = user.second_factor_at ? earlierSecret : undefined;
  const lostSecondFactor = user.second_factor_at !== null && !codeSecret;
  await replaceAccount(context, user, codeSecret);

  const held = (await membershipsOf(context.tx, userId)).filter(({ isActive }) => isActive);
  const [first] = held;
  if (!first) return { isMailed: false, lostSecondFactor };
  if (!user.activated_at) {
    return { isMailed: await renewOpenInvitation(context, user, first), lostSecondFactor };
  }
  const link = await mailLink(context, user, first, lostSecondFactor);
  const needsLink = !context.smtp && held.some(({ role }) => role === "platform-admin");
  return { isMailed: true, lostSecondFactor, adminLink: needsLink ? link : undefined };
}
