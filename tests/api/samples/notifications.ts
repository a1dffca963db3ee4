import { sql, sqlOne } from "../../support/database.ts";
import { allowFullerSettings } from "../../support/mailbox.ts";
import type { Tenant } from "../../support/tenants.ts";
import { auditor } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

const SWITCH = { name: "penetration-testing", enable: true };
const PARTNER_SWITCH = { name: "deal-registration", enable: true };

/** Gives each of the tenant's users an item about its client, and gives the customer's. */
async function fillInboxes({ client, partner, customer }: Tenant): Promise<string> {
  const items = await sql<{ id: string; user_id: string }>(
    `insert into inbox_item (
       notification_id, organisation_id, user_id, role, member_organisation_id,
       event, subject, body, link_label, link_path, created_at
     ) select gen_random_uuid(), $1, user_id, role, organisation_id,
       'test.happened', 'News', 'It happened.', 'See it', '/home', now()
     from membership where organisation_id in ($1, $2) returning id, user_id`,
    [client.id, partner.id],
  );
  return items.find(({ user_id }) => user_id === customer.id)?.id ?? "";
}

async function allClientsSwitch({ partner }: Tenant) {
  await allowFullerSettings(partner.id);
  return PARTNER_SWITCH;
}

export default {
  async rows(tenant) {
    const { customer, board, partnerAdmin, sales, client } = tenant;
    await fillInboxes(tenant);
    for (const { api } of [customer, board, auditor]) await api.act("setMyNotification", SWITCH);
    for (const { api } of [partnerAdmin, sales]) {
      await api.act("setMyNotification", PARTNER_SWITCH);
      await api.act("setAllClientsNotification", await allClientsSwitch(tenant));
      await api.act("setClientNotification", { clientId: client.id, ...PARTNER_SWITCH });
    }
  },
  actions: {
    sendTestMail: () => ({}),
    retryMail: () => sqlOne(`select id as "mailId" from mail limit 1`),
    markNotificationRead: async (tenant) => ({ itemId: await fillInboxes(tenant) }),
    markAllNotificationsRead: () => ({}),
    setMyNotification: () => SWITCH,
    setDefaultNotification: () => SWITCH,
    setAllClientsNotification: allClientsSwitch,
    resetAllClientsNotifications: ({ partner }) => allowFullerSettings(partner.id).then(() => ({})),
    setClientNotification: ({ client }) => ({ clientId: client.id, ...PARTNER_SWITCH }),
    resetClientNotifications: ({ client }) => ({ clientId: client.id }),
  },
  // mail-delivery.test.ts has its success.
  refusals: { retryMail: "No mail server is set up." },
  aimless: [
    "sendTestMail",
    "retryMail",
    "markAllNotificationsRead",
    "setMyNotification",
    "setDefaultNotification",
    "setAllClientsNotification",
    "resetAllClientsNotifications",
  ],
} satisfies AreaSamples;
