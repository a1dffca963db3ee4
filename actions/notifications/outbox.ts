import { randomUUID } from "node:crypto";
import { object } from "yup";
import { defineAction, enqueue } from "#actions/common";
import { loadUser } from "#actions/tenancy";
import { Refusal, refuseIf } from "#domain/common";
import { TEST_MAIL_EVENT, mailInput, retryProblem } from "#domain/notifications";
import { deliverMail } from "./deliver-mail.ts";
import { notify } from "./notify.ts";

export const sendTestMail = defineAction(object(), async (context) => {
  const { tx, caller, firmName } = context;
  const user = await loadUser(context, caller.userId);
  const id = randomUUID();
  await notify(context, {
    id,
    event: TEST_MAIL_EVENT,
    organisationId: caller.organisationId,
    to: [{ name: user.full_name, email: user.email, path: "/outbox" }],
    subject: `Test mail from ${firmName}`,
    body: "You asked for this test. If it is in your mailbox, the portal can send mail.",
    linkLabel: "Open the outbox",
  });
  return tx
    .selectFrom("mail")
    .select("id as mailId")
    .where("notification_id", "=", id)
    .executeTakeFirstOrThrow();
});

export const retryMail = defineAction(mailInput, async (context, { mailId }) => {
  const { tx, smtp, now } = context;
  const mail = await tx
    .selectFrom("mail")
    .select(["state", "secret"])
    .where("id", "=", mailId)
    .forUpdate()
    .executeTakeFirst();
  if (!mail) throw new Refusal("Mail not found.", "not-found");
  if (!smtp) throw new Refusal("No mail server is set up.");
  refuseIf(retryProblem(mail));
  await tx
    .updateTable("mail")
    .set({ state: "queued", next_attempt_at: now })
    .where("id", "=", mailId)
    .execute();
  await enqueue(context, deliverMail, {});
  return { mailId };
});
