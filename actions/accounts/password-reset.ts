import { addMinutes } from "date-fns/addMinutes";
import { type Job, type Routes, enqueue, transact } from "#actions/common";
import { notify } from "#actions/notifications";
import { membershipsOf } from "#actions/tenancy";
import { RESET_LINK_MINUTES, emailInput } from "#domain/accounts";
import { findUserByEmail } from "./find-user.ts";
import { sendInvitation } from "./invitation.ts";
import { mayMail } from "./mail-allowance.ts";
import { issuePasswordLink } from "./password-link.ts";
import { MAILING_ROUTE, parseBody } from "./route-kit.ts";

/** A job, so that the reply takes as long whether or not the address has an account. */
export const sendPasswordReset: Job<{ email: string }> = {
  name: "send-password-reset",
  async run(context, { email }) {
    const user = await findUserByEmail(context.tx, email);
    if (!user || !(user.activated_at ?? user.invited_at)) return;
    const held = (await membershipsOf(context.tx, user.id)).find((each) => each.isActive);
    if (!held || !(await mayMail(context, email))) return;
    const { organisationId, organisationName } = held;
    // Their invitation has probably expired, and a reset link would shorten one that has not.
    if (!user.activated_at) {
      return sendInvitation(context, user, { id: organisationId, name: organisationName });
    }
    const expiresAt = addMinutes(context.now, RESET_LINK_MINUTES);
    const path = await issuePasswordLink(context, user, organisationId, expiresAt);
    await notify(context, {
      event: "account.password-reset",
      organisationId,
      to: [{ name: user.full_name, email, path }],
      subject: "Reset your password",
      body:
        `The link works once, for ${RESET_LINK_MINUTES} minutes. ` +
        "If you did not ask for it, ignore this mail and your password stays as it is.",
      linkLabel: "Choose a new password",
      secret: true,
    });
  },
};

export const passwordResetRoutes: Routes = (app, { runtime }) => {
  app.post("/api/password-resets", MAILING_ROUTE, async (request) => {
    const payload = await parseBody(emailInput, request);
    await transact(runtime, { cause: "password-reset" }, (context) =>
      enqueue(context, sendPasswordReset, payload),
    );
    return {};
  });
};
