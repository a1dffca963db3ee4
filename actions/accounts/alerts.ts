import type { Context, Row } from "#actions/common";
import { notify } from "#actions/notifications";
import { membershipsOf } from "#actions/tenancy";

const SUBJECTS = {
  "password-changed": "Your password has been changed",
  "second-factor-on": "An authenticator app has been added to your account",
  "second-factor-off": "Two-step sign-in has been turned off for your account",
};

/** Tells someone that their way of signing in has changed, in case it was not they who did it. */
export async function alertOwner(
  context: Context,
  user: Row<"user">,
  change: keyof typeof SUBJECTS,
): Promise<void> {
  const [first] = await membershipsOf(context.tx, user.id);
  if (!first) return;
  await notify(context, {
    event: `account.${change}`,
    organisationId: first.organisationId,
    to: [{ name: user.full_name, email: user.email, path: "/forgot-password" }],
    subject: SUBJECTS[change],
    body:
      "If you expected this, there is nothing to do. " +
      "If not, reset your password now and tell your account manager.",
    linkLabel: "Reset your password",
  });
}
