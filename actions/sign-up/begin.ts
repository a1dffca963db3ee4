import { addHours } from "date-fns/addHours";
import type { InferType } from "yup";
import { findUserByEmail, mayMail } from "#actions/accounts";
import { type Context, type Runtime, randomToken, sha256, transact } from "#actions/common";
import { notify } from "#actions/notifications";
import { SIGN_UP_LINK_HOURS, type signUpInput } from "#domain/sign-up";
import { hashPassword, requireOpenPartner } from "./pending.ts";

function pointToExistingAccount(
  context: Context,
  organisationId: string,
  { email, full_name: name }: { email: string; full_name: string },
): Promise<void> {
  return notify(context, {
    event: "sign-up.already-registered",
    organisationId,
    to: [{ name, email, path: "/forgot-password" }],
    subject: "You already have an account",
    body: "Someone tried to sign up with this address. If it was you, sign in or reset your password.",
    linkLabel: "Reset your password",
  });
}

/** Ends in the same way, after much the same work, whether or not the address has an account. */
export async function beginSignUp(
  runtime: Runtime,
  form: InferType<typeof signUpInput>,
): Promise<void> {
  const { email } = form;
  const partner = await requireOpenPartner(runtime.database);
  const token = randomToken();
  const passwordHash = await hashPassword(form.password, token);

  await transact(runtime, { cause: "sign-up" }, async (context) => {
    if (!(await mayMail(context, email))) return;
    const user = await findUserByEmail(context.tx, email);
    if (user) return pointToExistingAccount(context, partner.id, user);
    await context.tx
      .insertInto("private.sign_up")
      .values({
        token_hash: sha256(token),
        email,
        username: form.username,
        password_hash: passwordHash,
        mobile_number: form.mobileNumber,
        organisation_size: form.organisationSize,
        description: form.description,
        expires_at: addHours(context.now, SIGN_UP_LINK_HOURS),
      })
      .execute();
    await notify(context, {
      event: "sign-up.verify",
      organisationId: partner.id,
      // Nothing else that was typed goes in, or a stranger could write to anyone in our name.
      to: [{ name: email, email, path: `/sign-up/${token}` }],
      subject: "Confirm your email address",
      body:
        `Open the link to finish creating your account. It works once, for ${SIGN_UP_LINK_HOURS} ` +
        "hours. If you did not sign up, ignore this mail.",
      linkLabel: "Confirm and continue",
      secret: true,
    });
  });
}
