import { addDays } from "date-fns/addDays";
import { type Context, type Row, randomToken, sha256 } from "#actions/common";
import { notify } from "#actions/notifications";
import { formatDate } from "#domain/common";

const INVITATION_DAYS = 7;

/** Mails a link on which the user chooses a password. It replaces any earlier link. */
export async function sendInvitation(
  context: Context,
  user: Row<"user">,
  organisation: { id: string; name: string },
): Promise<void> {
  const { tx, now } = context;
  const token = randomToken();
  const link = { token_hash: sha256(token), expires_at: addDays(now, INVITATION_DAYS) };
  await tx
    .insertInto("private.account_link")
    .values({ user_id: user.id, ...link })
    .onConflict((conflict) => conflict.column("user_id").doUpdateSet(link))
    .execute();
  await tx.updateTable("user").set({ invited_at: now }).where("id", "=", user.id).execute();
  await notify(context, {
    event: "account.invited",
    organisationId: organisation.id,
    to: [{ name: user.full_name, email: user.email, path: `/set-password/${token}` }],
    subject: `You are invited to join ${organisation.name}`,
    body: `Choose a password to begin. The link works once, until ${formatDate(link.expires_at)}.`,
    linkLabel: "Choose a password",
    secret: true,
  });
}
