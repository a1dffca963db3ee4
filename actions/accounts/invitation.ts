import { addDays } from "date-fns/addDays";
import type { Context, Row } from "#actions/common";
import { notify } from "#actions/notifications";
import { formatDate } from "#domain/common";
import { issuePasswordLink } from "./password-link.ts";

const INVITATION_DAYS = 7;

/** Mails a link on which the user chooses a password. It replaces any earlier link. */
export async function sendInvitation(
  context: Context,
  user: Row<"user">,
  organisation: { id: string; name: string },
): Promise<void> {
  const { tx, now } = context;
  const expiresAt = addDays(now, INVITATION_DAYS);
  await tx.updateTable("user").set({ invited_at: now }).where("id", "=", user.id).execute();
  const path = await issuePasswordLink(context, user, organisation.id, expiresAt);
  await notify(context, {
    event: "account.invited",
    organisationId: organisation.id,
    to: [{ name: user.full_name, email: user.email, path }],
    subject: `You are invited to join ${organisation.name}`,
    body: `Choose a password to begin. The link works once, until ${formatDate(expiresAt)}.`,
    linkLabel: "Choose a password",
    secret: true,
  });
}
