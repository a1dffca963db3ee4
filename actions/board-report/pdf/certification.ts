import { type PdfCell, TABLE_START_HEIGHT, type Tone, drawTable } from "#actions/common";
import { type CertificateFact, leadingCertificates, standingOn } from "#domain/board-report";
import { STANDINGS, type Standing } from "#domain/certificates";
import { type Day, daysBetween, formatDate } from "#domain/common";
import { type Sheet, endSection, startSection } from "./parts.ts";

const TONES: Record<Standing, Tone> = {
  valid: "good",
  "awaiting-official": "fair",
  expired: "bad",
  revoked: "bad",
};

const COLUMNS = [
  { heading: "Certificate", share: 28 },
  { heading: "Standing", share: 28 },
  { heading: "Issued", share: 15 },
  { heading: "Expires", share: 15 },
  { heading: "Days left", share: 14, align: "right" as const },
];

function rowOf(certificate: CertificateFact, day: Day): PdfCell[] {
  const { level, officialNumber, issuedOn, expiresOn } = certificate;
  const standing = standingOn(certificate, day);
  const tone = TONES[standing];
  return [
    officialNumber ? [level, { text: officialNumber, look: "quiet" }] : level,
    { text: STANDINGS[standing].label, tone },
    formatDate(issuedOn),
    formatDate(expiresOn),
    tone === "bad" ? "None" : String(daysBetween(day, expiresOn)),
  ];
}

export async function drawCertification(sheet: Sheet): Promise<void> {
  const { certification, period } = sheet.facts;
  const leading = leadingCertificates(certification.certificates, period.lastDay);
  const rows = leading.map((certificate) => rowOf(certificate, period.lastDay));
  startSection(sheet, "certification", rows.length > 0 ? TABLE_START_HEIGHT : 0);
  if (rows.length > 0) {
    await drawTable(sheet.flow, { columns: COLUMNS, rows });
    sheet.flow.gap(4);
  }
  endSection(sheet, "certification");
}
