import { type CallerContext, defineAction, refuseImpersonator } from "#actions/common";
import { requireFlag } from "#actions/platform";
import { Refusal } from "#domain/common";
import {
  SETTING_GROUPS,
  type SettingGroup,
  groupNamed,
  groupsFor,
  switchInput,
} from "#domain/notifications";

export const SAVED = { saved: true };

/** Refuses a switch that the caller is not offered, and gives the group of one that they are. */
export async function checkSwitch(
  context: CallerContext,
  name: string,
  offered = groupsFor(context.caller.role),
): Promise<SettingGroup> {
  refuseImpersonator(context.caller, "change notification settings");
  const group = groupNamed(name, offered);
  if (!group) throw new Refusal("name: Your role has no such setting", "invalid-input");
  if (name !== group.id && !group.isAlwaysItemised) {
    await requireFlag(context, "new-notification-settings");
  }
  return group;
}

export const setMyNotification = defineAction(switchInput, async (context, { name, enable }) => {
  const group = await checkSwitch(context, name);
  await context.tx
    .insertInto("user_notification_setting")
    .values({
      organisation_id: context.caller.organisationId,
      user_id: context.caller.userId,
      notification_group_id: group.id,
      notification_type_id: name === group.id ? null : name,
      enable,
    })
    .onConflict((conflict) =>
      conflict.columns(["user_id", "organisation_id", "name"]).doUpdateSet({ enable }),
    )
    .execute();
  return SAVED;
});

export const setDefaultNotification = defineAction(switchInput, async (context, input) => {
  const { name, enable } = input;
  const group = await checkSwitch(context, name, SETTING_GROUPS);
  await context.tx
    .updateTable(name === group.id ? "email_notification_group" : "notification_type")
    .set({ enable })
    .where("id", "=", name)
    .execute();
  return SAVED;
});
