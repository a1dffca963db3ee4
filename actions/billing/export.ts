import { addEntry } from "#actions/audit";
import {
  CSV_TYPE,
  type CallerContext,
  type Routes,
  type TextSheet,
  csvFile,
  renderLargeSpreadsheet,
  sendDownload,
  transact,
} from "#actions/common";
import {
  INVOICE_EXPORT_PATH,
  type InvoiceFilter,
  MOST_EXPORTED_LINES,
  STATUS_FILTERS,
  invoiceExport,
} from "#domain/billing";
import { Refusal, asPattern, formatCount } from "#domain/common";
import { PAYERS } from "#domain/orders";
import { sumOf } from "#domain/pricing";
import { XLSX_TYPE } from "#domain/files";
import { type Exported, invoiceSheet, lineSheet } from "./export-sheets.ts";

const CONTENT_TYPES = {
  csv: CSV_TYPE,
  xlsx: XLSX_TYPE,
};

/** The same rows as the list shows, oldest first. */
function loadInvoices({ tx, caller }: CallerContext, filter: InvoiceFilter): Promise<Exported[]> {
  const { search, org, status, kind, from, to } = filter;
  let query = tx
    .selectFrom("invoice")
    .innerJoin("invoice_standing as standing", "standing.id", "invoice.id")
    .leftJoin("invoice as credited", "credited.id", "invoice.credits_id")
    .selectAll("invoice")
    .select(["status", "balance_pence", "credited.reference as credited_reference"])
    .select((row) =>
      row
        .selectFrom("invoice_payment")
        .select(({ fn }) => fn.min("paid_on").as("day"))
        .whereRef("invoice_id", "=", "invoice.id")
        .where("undone_at", "is", null)
        .as("paid_on"),
    );
  if (caller.role !== "platform-admin") {
    query = query.where("invoice.organisation_id", "=", caller.organisationId);
  }
  if (org) query = query.where("invoice.organisation_id", "=", org);
  if (status) query = query.where("status", "in", STATUS_FILTERS[status]?.statuses ?? []);
  if (kind) query = query.where("invoice.kind", "=", kind);
  if (from) query = query.where("invoice.issued_on", ">=", from);
  if (to) query = query.where("invoice.issued_on", "<=", to);
  if (search) {
    const pattern = asPattern(search);
    const byLine = tx
      .selectFrom("invoice_line")
      .select("invoice_id")
      .where((line) =>
        line("holder_name", "ilike", pattern).or("purchase_order", "ilike", pattern),
      );
    query = query.where((row) =>
      row("invoice.reference", "ilike", pattern)
        .or("invoice.payer_name", "ilike", pattern)
        .or("invoice.id", "in", byLine),
    );
  }
  return query
    .orderBy("invoice.issued_on")
    .orderBy("invoice.kind")
    .orderBy("invoice.number")
    .limit(MOST_EXPORTED_LINES + 1)
    .execute();
}

async function loadSheets(
  context: CallerContext,
  filter: InvoiceFilter,
): Promise<[invoices: TextSheet, lines: TextSheet]> {
  const { tx, caller } = context;
  const invoices = await loadInvoices(context, filter);
  if (sumOf(invoices.map((invoice) => invoice.line_count)) > MOST_EXPORTED_LINES) {
    const most = formatCount(MOST_EXPORTED_LINES);
    throw new Refusal(`An export covers up to ${most} invoice lines. Choose a shorter period.`);
  }
  const ids = invoices.map(({ id }) => id);
  const lines = await tx
    .selectFrom("invoice_line")
    .selectAll()
    .where((line) => line("invoice_id", "=", line.fn.any(line.val(ids))))
    .orderBy("position")
    .execute();
  await addEntry(tx, {
    organisationId: caller.organisationId,
    operation: "export",
    entity: "organisation",
    entityId: caller.organisationId,
    values: { invoices: invoices.length },
  });
  return [invoiceSheet(invoices), lineSheet(invoices, lines)];
}

function asCsv({ columns, rows }: TextSheet): Buffer {
  const headings = columns.map(({ heading }) => heading);
  return csvFile([headings, ...rows]);
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get(INVOICE_EXPORT_PATH, async (request, reply) => {
    const caller = await callerOf(request, PAYERS);
    const { format, ...filter } = await invoiceExport.validate(request.query);
    const sheets = await transact(runtime, { cause: "exportInvoices", caller }, (context) =>
      loadSheets(context, filter),
    );
    const body = format === "csv" ? asCsv(sheets[0]) : await renderLargeSpreadsheet(sheets);
    const file = { name: `Invoices.${format}`, content_type: CONTENT_TYPES[format] };
    return sendDownload(reply, file, body);
  });
};
