import { subDays } from "date-fns/subDays";
import { perform } from "#actions";
import { DEMO_ACCOUNTS } from "./accounts.ts";
import type { Demo } from "./demo.ts";

const PARTNER = "partner@demo.test";
const UNREAD_DAYS = 3;

/** One partner and its clients get the fuller settings. The rival shows the flags off. */
async function showFullerSettings(demo: Demo): Promise<void> {
  const organisationId = await demo.organisationId("Northgate IT");
  for (const flag of ["new-notification-settings", "partner-global-notifications"]) {
    await demo.act("admin@demo.test", "setFlagAllowance", { flag, organisationId, allowed: true });
    await demo.act("admin@demo.test", "setFlag", { flag, enabled: true });
  }
  const submissions = { name: "self-assessment.submitted", enable: false };
  await demo.act(PARTNER, "setAllClientsNotification", submissions);

  const { caller } = await demo.as("customer@demo.test");
  const exception = { ...submissions, enable: true, clientId: caller.organisationId };
  await demo.act(PARTNER, "setClientNotification", exception);
}

async function readOlderNews(demo: Demo, email: string): Promise<void> {
  const context = await demo.as(email);
  const { userId, role, organisationId } = context.caller;
  const items = await context.tx
    .selectFrom("inbox_item")
    .select("id as itemId")
    .where((row) => row.and({ user_id: userId, role, member_organisation_id: organisationId }))
    .where("created_at", "<", subDays(context.now, UNREAD_DAYS))
    .execute();
  for (const item of items) await perform(context, "markNotificationRead", item);
}

export async function seedNotifications(demo: Demo): Promise<void> {
  await showFullerSettings(demo);
  for (const { email } of DEMO_ACCOUNTS) await readOlderNews(demo, email);
}
