import type { DisplayStatus } from "#domain/common";

/** The view invoice_standing decides which applies. */
const INVOICE_STATUSES = {
  due: { label: "Due", colour: "blue" },
  overdue: { label: "Overdue", colour: "red" },
  paid: { label: "Paid", colour: "green" },
  credited: { label: "Credited", colour: "grey" },
  "in-credit": { label: "In credit", colour: "orange" },
  settled: { label: "Settled", colour: "grey" },
} as const satisfies Record<string, DisplayStatus>;

export type InvoiceStatus = keyof typeof INVOICE_STATUSES;

export function invoiceStatus(status: string | null | undefined): DisplayStatus {
  return INVOICE_STATUSES[(status ?? "settled") as InvoiceStatus];
}

/** What a list can be narrowed to. */
export const STATUS_FILTERS: Record<string, { label: string; statuses: InvoiceStatus[] }> = {
  outstanding: { label: "Outstanding", statuses: ["due", "overdue"] },
  ...Object.fromEntries(
    Object.entries(INVOICE_STATUSES).map(([status, { label }]) => [
      status,
      { label, statuses: [status as InvoiceStatus] },
    ]),
  ),
};
