import { type RawBuilder, sql } from "kysely";
import { object } from "yup";
import { type CallerContext, defineAction } from "#actions/common";
import { requireFlag } from "#actions/platform";
import { lockOrganisation } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { clientInput, clientSwitchInput, switchInput } from "#domain/notifications";
import { SAVED, checkSwitch } from "./settings.ts";

const GLOBAL = "partner_global_notification_setting";
const PER_CLIENT = "partner_client_notification_setting";

/** Merged in SQL, so that two switches saved at once are both kept. */
function merging(table: string): { settings: RawBuilder<string> } {
  return { settings: sql`${sql.table(table)}.settings || excluded.settings` };
}

async function requireClient(context: CallerContext, clientId: string): Promise<void> {
  const client = await lockOrganisation(context, clientId);
  if (!client.partnerId) throw new Refusal(`${client.name} is not a client.`, "invalid-input");
}

export const setAllClientsNotification = defineAction(switchInput, async (context, input) => {
  const { tx, caller } = context;
  await requireFlag(context, "partner-global-notifications");
  await checkSwitch(context, input.name);
  await tx
    .insertInto(GLOBAL)
    .values({
      organisation_id: caller.organisationId,
      partner_user_id: caller.userId,
      settings: JSON.stringify({ [input.name]: input.enable }),
    })
    .onConflict((conflict) =>
      conflict.columns(["partner_user_id", "organisation_id"]).doUpdateSet(merging(GLOBAL)),
    )
    .execute();
  return SAVED;
});

export const resetAllClientsNotifications = defineAction(object(), async (context) => {
  const { tx, caller } = context;
  await requireFlag(context, "partner-global-notifications");
  await tx
    .deleteFrom(GLOBAL)
    .where("partner_user_id", "=", caller.userId)
    .where("organisation_id", "=", caller.organisationId)
    .execute();
  return SAVED;
});

export const setClientNotification = defineAction(clientSwitchInput, async (context, input) => {
  const { tx, caller } = context;
  await requireClient(context, input.clientId);
  await checkSwitch(context, input.name);
  await tx
    .insertInto(PER_CLIENT)
    .values({
      organisation_id: input.clientId,
      partner_org_id: caller.organisationId,
      partner_user_id: caller.userId,
      settings: JSON.stringify({ [input.name]: input.enable }),
    })
    .onConflict((conflict) =>
      conflict
        .columns(["partner_user_id", "partner_org_id", "organisation_id"])
        .doUpdateSet(merging(PER_CLIENT)),
    )
    .execute();
  return SAVED;
});

export const resetClientNotifications = defineAction(clientInput, async (context, { clientId }) => {
  const { tx, caller } = context;
  await requireClient(context, clientId);
  await tx
    .deleteFrom(PER_CLIENT)
    .where("partner_user_id", "=", caller.userId)
    .where("partner_org_id", "=", caller.organisationId)
    .where("organisation_id", "=", clientId)
    .execute();
  return SAVED;
});
