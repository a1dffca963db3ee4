import { plusDays } from "#domain/common";
import { today } from "./assessments.ts";
import { sql } from "./database.ts";

/** A certificate issued elsewhere, which expires this many days from now. */
export async function addCertificate(organisationId: string, days: number): Promise<void> {
  await sql(
    `insert into certificate (organisation_id, level, scope, official_number, issued_on, expires_on)
     values ($1, 'Cyber Essentials', 'Whole organisation', gen_random_uuid(), $2::date - 365, $2)`,
    [organisationId, plusDays(today(), days)],
  );
}

/** A year's subscription, whose last day is this many days from now. */
export async function addSubscription(organisationId: string, days: number): Promise<void> {
  await sql(
    `insert into customer_subscription
       (organisation_id, m_product_handle, sub_start_date, sub_end_date)
     values ($1, 'security-assessment', $2::date - 364, $2)`,
    [organisationId, plusDays(today(), days)],
  );
}
