import {
  DEFAULT_PDF_BRAND,
  drawLogo,
  drawPageFurniture,
  drawQrCode,
  drawText,
  fitText,
  layOutText,
  PageFlow,
  PDF_COLOURS,
  PDF_PAGE,
  PDF_TONES,
  renderPdf,
  withProvider,
  type Pdf,
  type TextBlock,
  type TextStyle,
} from "#actions/common";
import { readableOn } from "#domain/branding";
import type { PublicCertificate, Standing } from "#domain/certificates";

export interface CertificateDocument extends Omit<
  PublicCertificate,
  "issuedOn" | "expiresOn" | "revokedOn"
> {
  standingLabel: string;
  issuedOn: string;
  expiresOn: string;
  assessorName: string;
  requirementsVersion: string;
  verifyUrl: string;
}

const { left, contentWidth } = PDF_PAGE;
const { muted, panel, paper } = PDF_COLOURS;

const STANDINGS: Record<Standing, { colour: string; tint: string; statement: string }> = {
  "awaiting-official": {
    ...PDF_TONES.attention,
    statement: "passed our review. The official certificate is still to come.",
  },
  valid: { ...PDF_TONES.good, statement: "was assessed and met the requirements of the scheme." },
  expired: {
    colour: paper,
    tint: muted,
    statement: "held this certification. It has expired and is no longer valid.",
  },
  revoked: {
    colour: paper,
    tint: PDF_TONES.bad.colour,
    statement: "has had this certification revoked. Do not rely on this record.",
  },
};

const NOTICE =
  "This is the certification body's record of the result. It is not the official certificate.\nOfficial Cyber Essentials certificates are issued by IASME.";

/** The front page's fixed boxes. Whatever will not fit in one is set aside for the schedule. */
interface Front {
  pdf: Pdf;
  schedule: { label: string; value: string | string[] }[];
}

const CAPTION: TextStyle = { size: 7, bold: true, colour: muted };

function print(pdf: Pdf, text: string, style: TextStyle, y: number, x: number = left): void {
  drawText(pdf, layOutText(pdf, text, style, left + contentWidth - x), x, y);
}

function fit(
  front: Front,
  label: string,
  value: string | string[],
  style: TextStyle,
  height: number,
  width: number = contentWidth,
): TextBlock {
  const fitted = fitText(front.pdf, [value].flat().join("; "), style, {
    width,
    height,
    smallest: 8,
  });
  if (fitted) return fitted;
  front.schedule.push({ label, value });
  return layOutText(front.pdf, "See the schedule that follows", { ...style, size: 9 }, width);
}

/** Stacks blocks, and gaps given as numbers, in the middle of a band across the page. */
function drawCentred(pdf: Pdf, items: (TextBlock | number)[], top: number, bottom: number): void {
  const heightOf = (item: TextBlock | number): number =>
    typeof item === "number" ? item : item.height;
  let y = (top + bottom - items.map(heightOf).reduce((sum, each) => sum + each, 0)) / 2;
  for (const item of items) {
    if (typeof item !== "number")
      drawText(
        pdf,
        { ...item, style: { ...item.style, align: "centre" } },
        (PDF_PAGE.width - item.width) / 2,
        y,
      );
    y += heightOf(item);
  }
}

function drawMasthead(
  front: Front,
  { firmName, level }: CertificateDocument,
  background: string,
  logo: Buffer | undefined,
): void {
  const colour = readableOn(background);
  // In words, since the logo above it may be a reseller's.
  const issuer = `Certification body: ${firmName}`;
  const firm = fit(front, "Issued by", issuer, { size: 12, bold: true, colour }, 36);
  const title = fit(front, "Level", level, { size: 32, bold: true, colour }, 44);
  const subtitle = layOutText(
    front.pdf,
    "Record of assessment",
    { size: 13, colour },
    contentWidth,
  );
  front.pdf.rect(0, 0, PDF_PAGE.width, 168).fill(background);
  if (logo) drawLogo(front.pdf, logo, { top: 24, height: 28, align: "centre" });
  drawCentred(front.pdf, [firm, logo ? 2 : 16, title, 4, subtitle], logo ? 56 : 8, 168);
}

function drawStanding(
  front: Front,
  { standing, standingLabel, legalName }: CertificateDocument,
): void {
  const { pdf } = front;
  const { colour, tint, statement } = STANDINGS[standing];
  const label = fit(
    front,
    "Standing",
    standingLabel,
    { size: 15, bold: true, colour },
    38,
    contentWidth - 24,
  );
  const name = fit(front, "Organisation", legalName, { size: 26, bold: true }, 78);
  pdf.roundedRect(left, 192, contentWidth, 42, 5).fill(tint);
  drawCentred(pdf, [label], 192, 234);
  drawCentred(
    pdf,
    [name, 8, layOutText(pdf, statement, { size: 11, colour: muted }, contentWidth)],
    234,
    366,
  );
}

function drawCoverage(front: Front, { scope, otherEntities }: CertificateDocument): void {
  const captioned = (
    label: string,
    value: string | string[],
    size: number,
    height: number,
  ): (TextBlock | number)[] => [
    layOutText(front.pdf, label.toUpperCase(), CAPTION, contentWidth),
    3,
    fit(front, label, value, { size }, height),
  ];
  const count = otherEntities.length;
  const items = captioned("Scope", scope, 12, count > 0 ? 56 : 112);
  if (count > 0)
    items.push(12, ...captioned(`Other legal entities covered (${count})`, otherEntities, 10, 36));
  for (const y of [366, 518]) front.pdf.rect(left, y, contentWidth, 0.5).fill(PDF_COLOURS.rule);
  drawCentred(front.pdf, items, 366, 518);
}

function drawFacts(front: Front, certificate: CertificateDocument): void {
  const { standing, officialNumber } = certificate;
  const facts = {
    "Issued on": certificate.issuedOn,
    [standing === "revoked" ? "Original expiry date" : "Expiry date"]: certificate.expiresOn,
    "Requirements version": certificate.requirementsVersion,
    Assessor: certificate.assessorName,
    "Our reference": certificate.reference,
    "Official number":
      officialNumber ?? (standing === "awaiting-official" ? "Awaited" : "None recorded"),
  };
  const column = contentWidth / 3;
  Object.entries(facts).forEach(([label, value], index) => {
    const [x, y] = [left + (index % 3) * column + 6, 536 + Math.floor(index / 3) * 46];
    const caption = layOutText(
      front.pdf,
      label.toUpperCase(),
      { ...CAPTION, align: "centre" },
      column - 12,
    );
    drawText(front.pdf, caption, x, y);
    drawText(
      front.pdf,
      fit(front, label, value, { size: 10, align: "centre" }, 30, column - 12),
      x,
      y + 12,
    );
  });
}

function drawVerification(front: Front, url: string): void {
  const { pdf } = front;
  const top = 636;
  const x = left + 120;
  pdf.roundedRect(left, top, contentWidth, 112, 5).fill(panel);
  drawQrCode(pdf, url, left + 8, top + 8, 96);
  print(pdf, "Check this record", { size: 11, bold: true }, top + 18, x);
  print(
    pdf,
    "Scan the code or follow the link to see its standing today.",
    { size: 9, colour: muted },
    top + 37,
    x,
  );
  const address = fit(front, "Link to check this record", url, { size: 9 }, 46, contentWidth - 132);
  drawText(pdf, address, x, top + 58);
  pdf.link(x, top + 58, address.width, address.height, url);
  print(pdf, NOTICE, { size: 8, colour: muted, align: "centre" }, 757);
}

function drawSchedule(
  { pdf, schedule }: Front,
  certificate: CertificateDocument,
  colour: string,
): void {
  const flow = new PageFlow(pdf);
  flow.newPage();
  flow.paragraph("Schedule", { size: 20, bold: true });
  flow.gap(4);
  flow.paragraph(`Part of the record of assessment for ${certificate.legalName}`, {
    size: 10,
    colour: muted,
  });
  for (const { label, value } of schedule) {
    flow.heading(label, colour);
    if (typeof value === "string") {
      flow.paragraph(value, { size: 10 });
      continue;
    }
    value.forEach((item, index) => {
      flow.labelled(`${index + 1}.`, item, 10, 30);
      flow.gap(3);
    });
  }
}

/** On every page, so that none can be passed off alone. Faint enough to read through. */
function stampRevoked(pdf: Pdf): void {
  const { width, height } = PDF_PAGE;
  const style: TextStyle = { size: 100, bold: true, colour: PDF_TONES.bad.colour, align: "centre" };
  const stamp = layOutText(pdf, "REVOKED", style, width);
  for (let page = 0; page < pdf.bufferedPageRange().count; page += 1) {
    pdf.switchToPage(page);
    pdf
      .save()
      .rotate(-30, { origin: [width / 2, height / 2] })
      .fillOpacity(0.16);
    drawText(pdf, stamp, 0, (height - stamp.height) / 2);
    pdf.restore();
  }
}

/** The certification body's record of a result: one A4 page, and a schedule if it overflows. */
export function renderCertificatePdf(
  certificate: CertificateDocument,
  brand = DEFAULT_PDF_BRAND,
): Promise<Buffer> {
  const { standing, standingLabel, level, legalName, reference, firmName } = certificate;
  const hasEnded = standing === "revoked" || standing === "expired";
  const colour = hasEnded ? STANDINGS[standing].tint : brand.colour;

  return renderPdf({ title: `${level}: ${legalName}`, author: firmName }, (pdf) => {
    const front: Front = { pdf, schedule: [] };
    drawMasthead(front, certificate, colour, brand.logo);
    drawStanding(front, certificate);
    drawCoverage(front, certificate);
    drawFacts(front, certificate);
    drawVerification(front, certificate.verifyUrl);
    if (front.schedule.length > 0) drawSchedule(front, certificate, colour);
    if (standing === "revoked") stampRevoked(pdf);
    drawPageFurniture(pdf, withProvider(`${reference} · ${standingLabel}`, brand), colour);
  });
}
