import type { Tables } from "../../generated/tables.ts";

export type TableName = keyof Tables;

export const OWN = "organisation_id = :id";
export const OF_OWN_SALE = `subscription_id in (select id from marketplace_subscription where ${OWN})`;
const ADDRESSES = `(select email from "user" where id = any(:people))`;

/** A partner's deal is about nothing but its client, even one from when that was a prospect. */
export const DEALS = `${OWN} or client_organisation_id = :id or (
  client_organisation_id is null and organisation_id = any(:partners)
  and lower(company_name) in (
    select lower(unnest(array[name, legal_name])) from organisation where id = :id
  ))`;
const OF_DEALS = `deal_id in (select id from deal_registration where ${DEALS})`;

/** A quote that an erased partner sent stays with the client that it was sent to. */
const QUOTES = `client_organisation_id = :id or (${OWN} and sent_at is null)`;
const OF_QUOTES = `quote_id in (select id from quote where ${QUOTES})`;

/**
 * The rows that go, for each table where they are not simply the organisation's or its projects'.
 * The placeholders are the fields of `Subject`.
 */
export const ROW_RULES: Partial<Record<TableName, string>> = {
  organisation_relation: ":id in (client_organisation_id, partner_organisation_id)",
  mail: `${OWN} or brand_organisation_id = :id or to_address in ${ADDRESSES}`,
  inbox_item: `${OWN} or member_organisation_id = :id`,
  partner_client_notification_setting: `${OWN} or partner_org_id = :id`,
  webhook_delivery: `${OWN} or subject_id = :id`,
  cep_booking_event: `${OWN} or lower(booker_email) in ${ADDRESSES}`,
  deal_registration: DEALS,
  deal_product: OF_DEALS,
  deal_note: OF_DEALS,
  quote: QUOTES,
  quote_product: OF_QUOTES,
  quote_event: OF_QUOTES,
  quote_enquiry: `${OWN} or partner_organisation_id = :id`,
  subscription_request: `${OWN} or holder_id = :id`,
  // A price is the partner's row, but it lasts exactly as long as the sale does.
  subscription_price: OF_OWN_SALE,
  "private.past_price": OF_OWN_SALE,
  charge: `${OWN} and invoice_id is null`,
  "private.sign_up": `email in ${ADDRESSES}`,
  "private.imported_member": `id in (select id from membership where ${OWN})
    or client_import_id in (select id from client_import where ${OWN})`,
  "private.pen_verdict_upload": `id in (select id from file where ${OWN})`,
  "private.mdr_graph_cursor": `connection_id in (select id from mdr_graph_connection where ${OWN})`,
};

/** Tables whose `record_id` may be that of any row. Theirs go when it does. */
export const BY_RECORD_ID: TableName[] = [
  "private.outside_link",
  "private.crm_change",
  "private.crm_tie",
];

const FORMER_CLIENTS_OWN = "A former client's row, which now names a nameless partner.";

/** Other columns that refer to an organisation, and why their rows outlast it. */
export const KEPT_REFERENCES: Record<string, string> = {
  "project.customer_organisation_id": "Where it is set, it equals organisation_id.",
  "project.partner_organisation_id": FORMER_CLIENTS_OWN,
  "customer_subscription.partner_organisation_id": FORMER_CLIENTS_OWN,
  "marketplace_subscription.partner_organisation_id": FORMER_CLIENTS_OWN,
  "subscription_request.seller_id": FORMER_CLIENTS_OWN,
  "impersonation.impersonator_organisation_id": FORMER_CLIENTS_OWN,
};
