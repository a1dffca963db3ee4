import { expect, test } from "vitest";
import { png } from "../../tests/support/images.ts";
import { drawnLines } from "../../tests/support/pdf-lines.ts";
import { type CertificateDocument, renderCertificatePdf } from "./certificate-pdf.ts";

const CERTIFICATE: CertificateDocument = {
  firmName: "Northgate Assurance Ltd",
  level: "Cyber Essentials",
  legalName: "Łódź Привет & Sons Ltd",
  otherEntities: ["Dock Court LLP"],
  scope: "Whole organisation",
  reference: "GH-7K2M-9QXD",
  officialNumber: "CE-000123",
  standing: "valid",
  standingLabel: "Valid",
  issuedOn: "1 December 2026",
  expiresOn: "1 December 2027",
  assessorName: "Amara Okafor",
  requirementsVersion: "3.3",
  verifyUrl: "https://portal.example/verify/GH-7K2M-9QXD",
};

function render(changes: Partial<CertificateDocument> = {}) {
  return drawnLines(() => renderCertificatePdf({ ...CERTIFICATE, ...changes }));
}

test("makes a PDF with its own font and a link that can be followed", async () => {
  const file = (await renderCertificatePdf(CERTIFICATE)).toString("latin1");
  expect(file).toMatch(/^%PDF-/);
  expect(file).toContain("DejaVuSans");
  expect(file).toContain(`/URI (${CERTIFICATE.verifyUrl})`);
});

test("prints every fact on one page", async () => {
  const { text, pages, misplaced } = await render();
  const facts = Object.values({ ...CERTIFICATE, standing: [] }).flat();
  for (const fact of facts) expect(text).toContain(fact);
  expect(pages).toBe(1);
  expect(misplaced).toEqual([]);
});

test("says that it is not the official certificate", async () => {
  const { text } = await render();
  expect(text).toContain("the certification body's record of the result");
  expect(text).toContain("certificates are issued by IASME");
});

test("claims only a passed review until the official certificate arrives", async () => {
  const standingLabel = "Passed review, awaiting official certificate";
  const { text } = await render({
    standing: "awaiting-official",
    standingLabel,
    officialNumber: null,
  });
  expect(text).toContain(standingLabel);
  expect(text).toContain("OFFICIAL NUMBER Awaited");
  expect(text).not.toContain("met the requirements");
});

test("says that an expired certification is no longer valid", async () => {
  const { text } = await render({ standing: "expired", standingLabel: "Expired" });
  expect(text).toContain("no longer valid");
  expect(text).not.toContain("REVOKED");
});

test("stamps every page of a revoked record", async () => {
  const { lines, text } = await render({
    standing: "revoked",
    standingLabel: "Revoked",
    scope: "Office network. ".repeat(100),
  });
  expect(lines.filter((line) => line.text === "REVOKED").map(({ page }) => page)).toEqual([1, 2]);
  expect(text).toContain("Do not rely on this record");
  expect(text).not.toContain("met the requirements");
});

test("keeps the widest possible legal name whole on the front page", async () => {
  const { text, pages, misplaced } = await render({ legalName: "W".repeat(150) });
  expect(text.replaceAll(" ", "")).toContain("W".repeat(150));
  expect(pages).toBe(1);
  expect(misplaced).toEqual([]);
});

test("moves a long scope and many entities to a schedule, losing nothing", async () => {
  const scope = Array.from({ length: 600 }, (_, index) => `network${index}`).join(" ");
  const otherEntities = Array.from({ length: 40 }, (_, index) => `Subsidiary ${index} Ltd`);
  const { lines, text, pages, misplaced } = await render({ scope, otherEntities });
  const pointers = lines.filter((line) => line.text === "See the schedule that follows");
  expect(pointers.map(({ page }) => page)).toEqual([1, 1]);
  for (const expected of [scope, ...otherEntities, `Page ${pages} of ${pages}`])
    expect(text).toContain(expected);
  expect(misplaced).toEqual([]);
});

test("moves any other fact that outgrows its box to the schedule", async () => {
  const assessorName = "Featherstonehaugh ".repeat(8).trim();
  const { text, misplaced } = await render({ assessorName, firmName: "Assurance ".repeat(15) });
  expect(text).toContain(`Assessor ${assessorName}`);
  expect(misplaced).toEqual([]);
});

test("under a partner's brand, still names the certification body", async () => {
  const brand = { colour: "#FFD400", logo: png(300, 80), partnerName: "Kestrel Networks" };
  const { text, misplaced } = await drawnLines(() => renderCertificatePdf(CERTIFICATE, brand));
  expect(text).toContain(`Certification body: ${CERTIFICATE.firmName}`);
  expect(text).toContain("Provided through Kestrel Networks");
  expect(misplaced).toEqual([]);
});
