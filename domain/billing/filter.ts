import { type InferType, object, string } from "yup";
import { dayField } from "#domain/common";
import { optionalId, optionalText } from "#domain/organisations";
import { INVOICE_KINDS, type InvoiceKind } from "./invoice.ts";
import { STATUS_FILTERS } from "./status.ts";

export const MOST_EXPORTED_LINES = 20_000;

export const KIND_FILTERS = Object.keys(INVOICE_KINDS) as InvoiceKind[];

/** The list's parameters, which its export takes too. */
const invoiceFilter = object({
  search: optionalText(),
  org: optionalId(),
  status: string().oneOf(Object.keys(STATUS_FILTERS)),
  kind: string().oneOf(KIND_FILTERS),
  from: dayField().optional(),
  to: dayField().optional(),
});

export type InvoiceFilter = InferType<typeof invoiceFilter>;

export const invoiceExport = invoiceFilter.shape({
  format: string()
    .oneOf(["csv", "xlsx"] as const)
    .default("csv"),
});
