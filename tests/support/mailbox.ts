import { sql, sqlOne } from "./database.ts";
import { mailpitUnderTest } from "./product.ts";
import { waitFor } from "./waiting.ts";

export interface Mail {
  event: string;
  subject: string;
  body: string;
  link_label: string;
  link_url: string;
}

/** Once a mail with a secret link has been sent, the link is only in the mail itself. */
async function linkInMailpit(mailpitUrl: string, messageId: string): Promise<string> {
  const get = async (route: string) => (await fetch(`${mailpitUrl}/api/v1/${route}`)).json();
  const query = new URLSearchParams({ query: `message-id:${messageId.slice(1, -1)}` });
  const [found] = (await get(`search?${query}`)).messages;
  if (!found) throw new Error(`Mailpit has not had the mail ${messageId}.`);
  const { Text }: { Text: string } = await get(`message/${found.ID}`);
  return Text.match(/^https?:\S+/gm)?.at(-1) ?? "";
}

async function mailWhere(condition: string, values: string[]): Promise<Mail[]> {
  const rows = await sql<Mail & { sent_as: string | null }>(
    `select event, subject, body, link_label, coalesce(link_url, withheld_link) as link_url,
       case when state = 'sent' and link_url is null then message_id end as sent_as
     from mail where ${condition} order by created_at`,
    values,
  );
  const mailpitUrl = mailpitUnderTest();
  return Promise.all(
    rows.map(async ({ sent_as, ...mail }) => {
      if (!mailpitUrl || !sent_as) return mail;
      return { ...mail, link_url: await linkInMailpit(mailpitUrl, sent_as) };
    }),
  );
}

/**
 * What has been sent to an address so far, oldest first. Staff also get other tests' news, which
 * goes to everyone in their role, so use `mailAboutClient` for them.
 */
export function mailTo(address: string): Promise<Mail[]> {
  return mailWhere("to_address = $1", [address]);
}

/** The part of someone's mail that concerns one client, oldest first. */
export function mailAboutClient(address: string, clientId: string): Promise<Mail[]> {
  return mailWhere("to_address = $1 and organisation_id = $2", [address, clientId]);
}

/** Waits until an address has had mail about an event, or about anything, and gives the newest. */
export function waitForMail(address: string, event?: string): Promise<Mail> {
  return waitFor(`mail to ${address}`, async () =>
    (await mailTo(address)).findLast((mail) => event === undefined || mail.event === event),
  );
}

export interface Delivery {
  id: string;
  state: string;
  attempts: number;
  last_error: string | null;
  message_id: string | null;
  link_url: string | null;
  withheld_link: string | null;
}

/** How far the newest mail to an address has got. */
export function deliveryTo(address: string): Promise<Delivery> {
  const query = "select * from mail where to_address = $1 order by created_at desc limit 1";
  return sqlOne<Delivery>(query, [address]);
}

/** Turns on both notification flags for a partner and its clients, by the demo's allow-lists. */
export async function allowFullerSettings(partnerId: string): Promise<void> {
  await sql(
    `insert into feature_allowance (feature_flag_id, organisation_id)
     values ('new-notification-settings', $1), ('partner-global-notifications', $1)
     on conflict do nothing`,
    [partnerId],
  );
}
