import { BASIC_LEVEL } from "#domain/certificates";
import { dayOf, plusDays, plusMonths } from "#domain/common";
import type { Api } from "./api.ts";
import { type Tenant, uniqueWord } from "./tenants.ts";

export const PDF = Buffer.from("%PDF-1.7\n%%EOF\n");

type Query = Record<string, string | number>;

export function sendFile(api: Api, path: string, query: Query, content: string | Buffer) {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
  return api.fetch(`${path}?${new URLSearchParams(pairs)}`, {
    method: "POST",
    headers: { "content-type": "application/octet-stream" },
    body: new Uint8Array(Buffer.from(content)),
  });
}

export async function created(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  const reply = await response.json();
  if (response.status !== 201) throw new Error(reply.message);
  return reply.id;
}

export function postReport(api: Api, organisationId: string, more: Query = {}, content = PDF) {
  const query = { organisationId, title: "Review", name: "review.pdf", ...more };
  return sendFile(api, "/api/reports", query, content);
}

export function postReportFile(api: Api, reportId: string) {
  return sendFile(api, `/api/reports/${reportId}/files`, { name: "annex.pdf" }, PDF);
}

export function postImport(api: Api, { partner }: Tenant, content: string | Buffer, skip = 0) {
  const query = { partner: partner.id, name: "clients.csv", skip };
  return sendFile(api, "/api/client-imports", query, content);
}

export function postPreview(api: Api, { partner }: Tenant, content: string | Buffer) {
  const query = { partner: partner.id, name: "clients.csv" };
  return sendFile(api, "/api/client-imports/preview", query, content);
}

/** The details of a certificate that another body issued some days ago. */
export function issuedElsewhere(daysAgo = 10) {
  const issuedOn = plusDays(dayOf(new Date()), -daysAgo);
  const dates = { issuedOn, expiresOn: plusMonths(issuedOn, 12) };
  return { officialNumber: uniqueWord(), level: BASIC_LEVEL, scope: "Head office", ...dates };
}
