import type { Context } from "#actions/common";
import { SETTING_GROUPS } from "#domain/notifications";

/** Stores this release's groups and events, and keeps the defaults that the firm has chosen. */
export async function installNotificationCatalogue({ tx }: Context): Promise<void> {
  await tx
    .insertInto("email_notification_group")
    .values(SETTING_GROUPS.map(({ id, label }) => ({ id, label })))
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((row) => ({ label: row.ref("excluded.label") })),
    )
    .execute();
  const types = SETTING_GROUPS.flatMap(({ id: notification_group_id, options }) =>
    options.map(({ event, label }) => ({ id: event, notification_group_id, label })),
  );
  await tx
    .insertInto("notification_type")
    .values(types)
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((row) => ({
        label: row.ref("excluded.label"),
        notification_group_id: row.ref("excluded.notification_group_id"),
      })),
    )
    .execute();
}
