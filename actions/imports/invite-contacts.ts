import { sendInvitation } from "#actions/accounts";
import { type Context, type Job, defineAction, enqueue } from "#actions/common";
import { lockActivePartner, requireMayManage } from "#actions/organisations";
import { isWithinReach } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { importInput } from "#domain/imports";

/** Each batch commits, so progress shows, a crash loses little and other jobs get their turn. */
const BATCH = 25;

async function setInviting({ tx }: Context, id: string, is_inviting: boolean): Promise<void> {
  await tx.updateTable("client_import").set({ is_inviting }).where("id", "=", id).execute();
}

export const inviteNextContacts: Job<{ importId: string }> = {
  name: "invite-imported-contacts",
  async run(context, { importId }) {
    const waiting = await context.tx
      .selectFrom("private.uninvited_contact")
      .innerJoin("user", "user.id", "user_id")
      .selectAll("user")
      .select(["client_id", "client_name"])
      .where("client_import_id", "=", importId)
      .where("user.invited_at", "is", null)
      .orderBy("user.id")
      .limit(BATCH)
      .forNoKeyUpdate("user")
      .$narrowType<{ client_id: string; client_name: string }>()
      .execute();
    // Someone with two roles is invited once.
    for (const user of new Map(waiting.map((each) => [each.id, each])).values()) {
      await sendInvitation(context, user, { id: user.client_id, name: user.client_name });
    }
    if (waiting.length > 0) await enqueue(context, inviteNextContacts, { importId });
    else await setInviting(context, importId, false);
  },
};

export const inviteImportedContacts = defineAction(importInput, async (context, { importId }) => {
  await requireMayManage(context);
  const found = await context.tx
    .selectFrom("client_import")
    .select("organisation_id")
    .where("id", "=", importId)
    .executeTakeFirst();
  if (!found || !isWithinReach(context.caller, found.organisation_id)) {
    throw new Refusal("Import not found.", "not-found");
  }
  await lockActivePartner(context, found.organisation_id);
  await setInviting(context, importId, true);
  await enqueue(context, inviteNextContacts, { importId });
  return { importId };
});
