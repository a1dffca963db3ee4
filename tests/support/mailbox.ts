import { sql } from "./database.ts";
import { waitFor } from "./waiting.ts";

export interface Mail {
  event: string;
  subject: string;
  body: string;
  link_label: string;
  link_url: string;
}

/** What has been sent to an address so far, oldest first. */
export function mailTo(address: string): Promise<Mail[]> {
  return sql<Mail>(
    `select event, subject, body, link_label, link_url from mail
     where to_address = $1 order by created_at`,
    [address],
  );
}

/** Waits until an address has had mail about an event, or about anything, and gives the newest. */
export function waitForMail(address: string, event?: string): Promise<Mail> {
  return waitFor(`mail to ${address}`, async () =>
    (await mailTo(address)).findLast((mail) => event === undefined || mail.event === event),
  );
}
