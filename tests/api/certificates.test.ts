import readExcelFile from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { plusDays, plusMonths } from "#domain/common";
import { stranger } from "../support/api.ts";
import { type Assessment, NOTE, REASON, today } from "../support/assessments.ts";
import { uniqueWord } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";
import { admin, at, auditor, customer } from "./support/cast.ts";
import { certificatesOf, refusalIn, summaryOf } from "./support/records.ts";

const LEGAL_NAME = "Łódź & Sons Ltd.";

async function publicPage(assessment: Assessment) {
  const [certificate] = await certificatesOf(assessment);
  return (await stranger.fetch(`/api/certificates/${certificate?.public_token}`)).json();
}

function recordOfficial(assessment: Assessment, changes = {}) {
  return assessment.act(auditor, "recordOfficialCertificate", {
    officialNumber: uniqueWord(),
    issuedOn: today(),
    expiresOn: plusMonths(today(), 12),
    ...changes,
  });
}

async function expectPdf(fileId: unknown) {
  const response = await customer.api.fetch(`/api/files/${fileId}`);
  expect(response.headers.get("content-type")).toBe("application/pdf");
  expect(await response.text()).toMatch(/^%PDF-[^]*%%EOF\s*$/);
}

describe("a pass", async () => {
  const assessment = await at("claimed", {
    "A1.1": { text: LEGAL_NAME },
    "A1.4": { text: "=1+1" },
  });
  await assessment.markAndSend({ "A5.2": "non-compliant" });

  test("has a public page that awaits the official certificate, and holds nothing private", async () => {
    expect(await publicPage(assessment)).toEqual({
      standing: "awaiting-official",
      level: "Cyber Essentials",
      legalName: LEGAL_NAME,
      otherEntities: [],
      scope: "Whole organisation",
      reference: expect.any(String),
      officialNumber: null,
      issuedOn: today(),
      expiresOn: plusDays(today(), 366),
      revokedOn: null,
      firmName: expect.any(String),
    });
  });

  test("starts a countdown of 365 days and one more", async () => {
    expect(await summaryOf(assessment)).toMatchObject({ expires_on: plusDays(today(), 366) });
  });

  test("gives the customer a certificate and a marking report as PDFs", async () => {
    const [certificate] = await certificatesOf(assessment);
    const [round] = await customer.api.rows("ce_submission", assessment.where, "report_file_id");
    await expectPdf(certificate?.file_id);
    await expectPdf(round?.report_file_id);
  });

  test("is handed over as a workbook in the scheme's order", async () => {
    const response = await auditor.api.fetch(`/api/projects/${assessment.id}/hand-over.xlsx`);
    const [, answers] = await readExcelFile(Buffer.from(await response.arrayBuffer()));
    const rows = new Map(answers?.data.slice(1).map((row) => [String(row[0]), row]));
    const numbers = [...rows.keys()];
    expect(numbers).toEqual(numbers.toSorted(new Intl.Collator("en", { numeric: true }).compare));
    expect(numbers).not.toContain("A2.2");
    expect(rows.get("A1.1")).toContain(LEGAL_NAME);
    expect(rows.get("A1.4")).toContain("=1+1");
    expect(rows.get("A5.2")?.slice(-2)).toEqual(["Non-compliant", NOTE]);
  });

  test("cannot be given an official certificate from the future", async () => {
    const issuedOn = plusDays(today(), 1);
    await expect(recordOfficial(assessment, { issuedOn })).rejects.toThrow("in the future");
  });
});

test("there is no workbook before a submission", async () => {
  const path = `/api/projects/${(await at("started")).id}/hand-over.xlsx`;
  expect(await refusalIn(admin.api.fetch(path))).toBe("409 Nothing has been submitted yet.");
});

test("a certificate names the other companies and the scope that were declared", async () => {
  const assessment = await at("certified", {
    "A1.6": { choices: ["yes"] },
    "A1.6.1": { rows: [{ name: "Sub Ltd", number: "07654321", address: "2 High Street" }] },
    "A2.1": { choices: ["partial"] },
    "A2.2": { text: "All but the lab" },
    "A2.2.1": { text: "The lab" },
    "A2.2.2": { text: "A firewall" },
    "A2.5.1": { rows: [{ quantity: "1", make: "Cisco", model: "C1", location: "Lab" }] },
  });
  expect(await publicPage(assessment)).toMatchObject({
    otherEntities: ["Sub Ltd"],
    scope: "All but the lab",
  });
});

test("the official certificate makes it valid, its dates take over, and its number is its own", async () => {
  const [assessment, other] = [await at("certified"), await at("certified")];
  const official = { officialNumber: `CE-${uniqueWord()}`, expiresOn: plusMonths(today(), 11) };
  await recordOfficial(assessment, official);
  expect(await publicPage(assessment)).toMatchObject({ standing: "valid", ...official });
  expect(await summaryOf(assessment)).toMatchObject({ expires_on: official.expiresOn });

  const officialNumber = official.officialNumber.toLowerCase();
  await expect(recordOfficial(other, { officialNumber })).rejects.toThrow("already on another");
});

test("an expired certificate says so, and cannot be extended", async () => {
  const assessment = await at("certified");
  await assessment.expire();
  expect(await publicPage(assessment)).toMatchObject({ standing: "expired" });
  const extension = { reason: REASON, until: plusDays(today(), 9) };
  await expect(assessment.act(admin, "extendDeadline", extension)).rejects.toThrow("renewal");
});

test("a revoked certificate says so, and its earlier PDF is no longer served", async () => {
  const assessment = await at("certified");
  const [before] = await certificatesOf(assessment);
  await assessment.act(auditor, "revokeCertificate", { reason: REASON });
  expect(await publicPage(assessment)).toMatchObject({ standing: "revoked", revokedOn: today() });
  await expectPdf((await certificatesOf(assessment))[0]?.file_id);
  expect((await customer.api.fetch(`/api/files/${before?.file_id}`)).status).toBe(404);
});

test("the report of a result that was taken back is no longer served", async () => {
  const assessment = await at("certified");
  const reports = { ...assessment.where, kind: { _eq: "marking-report" } };
  await waitForJobs(assessment.id);
  expect(await customer.api.rows("file", reports)).toHaveLength(1);
  await assessment.act(auditor, "correctResult", { reason: REASON });
  await waitForJobs(assessment.id);
  expect(await customer.api.rows("file", reports)).toEqual([]);
});
