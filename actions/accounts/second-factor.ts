import { Secret, TOTP } from "otpauth";
import QRCode from "qrcode";
import type { InferType } from "yup";
import { brandOf } from "#actions/branding";
import { type CallerContext, type Context, type Job, defineAction } from "#actions/common";
import { loadUser, membershipsOf, needsSecondFactor } from "#actions/tenancy";
import { type SecondFactorOffer, emailInput, type enrolInput } from "#domain/accounts";
import { Refusal } from "#domain/common";
import { alertOwner } from "./alerts.ts";
import { confirmPassword, lockUser, requireInPerson } from "./credentials.ts";
import { findUserByEmail } from "./find-user.ts";
import { subjectOf } from "./subjects.ts";

export async function offerSecondFactor(context: CallerContext): Promise<SecondFactorOffer> {
  const { email } = await loadUser(context, context.caller.userId);
  const brand = await brandOf(context, context.caller.organisationId);
  // A colon separates the two names in an app's list.
  const totp = new TOTP({ issuer: brand.name.replaceAll(":", " "), label: email });
  const qrCode = await QRCode.toDataURL(totp.toString(), { margin: 2, scale: 8 });
  return { email, secret: totp.secret.base32, qrCode };
}

/** Turns codes on, or moves them to another phone. Only the identity provider keeps the secret. */
export async function enrol(
  context: CallerContext,
  { secret, code, currentPassword }: InferType<typeof enrolInput>,
): Promise<void> {
  const { tx, now, identity } = context;
  if (TOTP.validate({ secret: Secret.fromBase32(secret), token: code, window: 1 }) === null) {
    throw new Refusal(
      "That code is not correct. Check that your phone's clock is right, and enter the next one.",
      "invalid-input",
    );
  }
  const { user, subject } = await confirmPassword(context, currentPassword);
  await tx
    .updateTable("user")
    .set({ second_factor_at: user.second_factor_at ?? now, signed_out_at: now })
    .where("id", "=", user.id)
    .execute();
  await alertOwner(context, user, "second-factor-on");
  if (!user.second_factor_at) context.onRollback(() => identity.setSecondFactor(subject, null));
  await identity.setSecondFactor(subject, secret);
}

/** Also a job, which the operator can queue for an admin whom nobody else can help. */
export const removeSecondFactor: Job<{ userId: string }> = {
  name: "remove-second-factor",
  async run(context, { userId }) {
    const user = await lockUser(context, userId);
    await context.tx
      .updateTable("user")
      .set({ second_factor_at: null, signed_out_at: context.now })
      .where("id", "=", userId)
      .execute();
    await alertOwner(context, user, "second-factor-off");
    const subject = await subjectOf(context, userId);
    if (subject) await context.identity.setSecondFactor(subject, null);
  },
};

/** By any of the user's roles, not only the one that they are acting in. */
export async function mustKeepSecondFactor({ tx }: Context, userId: string): Promise<boolean> {
  const roles = (await membershipsOf(tx, userId)).map(({ role }) => role);
  return needsSecondFactor(tx, roles);
}

export async function turnOff(context: CallerContext, currentPassword: string): Promise<void> {
  const { userId } = context.caller;
  if (await mustKeepSecondFactor(context, userId)) {
    throw new Refusal("The firm requires two-step sign-in of its staff.");
  }
  const { user } = await confirmPassword(context, currentPassword);
  if (!user.second_factor_at) throw new Refusal("Two-step sign-in is already off.");
  await removeSecondFactor.run(context, { userId });
}

export const resetSecondFactor = defineAction(emailInput, async (context, { email }) => {
  requireInPerson(context.caller, "reset two-step sign-in");
  const user = await findUserByEmail(context.tx, email);
  if (!user) throw new Refusal(`Nobody signs in as ${email}.`, "not-found");
  // That route asks for their password.
  if (user.id === context.caller.userId) throw new Refusal("Change your own under Settings.");
  if (!user.second_factor_at) throw new Refusal(`${user.full_name} does not use two-step sign-in.`);
  await removeSecondFactor.run(context, { userId: user.id });
  return { userId: user.id };
});
