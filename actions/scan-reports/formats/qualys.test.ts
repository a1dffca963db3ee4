import { expect, test } from "vitest";
import { QualysErrorReply, readDetections, readKnowledgeBase } from "../index.ts";
import { csv, qualysAssets, qualysDetections, qualysScan, REPORTS } from "../test-reports.ts";
import { gather, read } from "../test-support.ts";

const bytes = (text: string) => [Buffer.from(text)];

const EVERYTHING = `Status:New, Active, Re-Opened Exclude non-running kernels: Off
  Vulnerabilities: State:Active Potential Vulnerabilities: State:Active
  Information Gathered: State:Active Included Operating Systems: All Operating Systems`;

const summary = (text: string) => `<FILTER_SUMMARY>${text}</FILTER_SUMMARY>`;

const warning = (code: number, query: string) =>
  `<WARNING><CODE>${code}</CODE><URL>https://example.test/?a=1&amp;${query}</URL></WARNING>`;

async function readPage(...given: Parameters<typeof readDetections>) {
  const page = readDetections(...given);
  const { records } = await gather({ format: "qualys-detection-xml", batches: page.batches });
  return { records, idMin: page.nextIdMin() };
}

test.each(["qualys-scan-xml", "qualys-asset-xml", "qualys-csv"] as const)(
  "%s gives the shared key, and makes level 4 High",
  async (format) => {
    expect((await read(REPORTS[format])).records[0]).toMatchObject({
      key: "192.0.2.1|9001|443|tcp||",
      title: "Old café till",
      severity: "high",
    });
  },
);

test("a scan's text is plain, and information is informational at any level", async () => {
  expect((await read(qualysScan())).records).toMatchObject([
    { solution: "See the fix (https://example.test/fix).", evidence: '"1.0"' },
    { checkId: "6", severity: "informational" },
  ]);
});

test.each([
  ["FINISHED", undefined],
  ["CANCELED", true],
])("a scan that is %s is partial: %s", async (status, isPartial) => {
  expect((await read(qualysScan(status))).coverage).toMatchObject([{ isPartial }]);
});

test.each([
  ["hides nothing", summary(EVERYTHING), undefined],
  ["is not described", "", true],
  ["has a list of QIDs", `<VULN_LISTS>Some</VULN_LISTS>${summary(EVERYTHING)}`, true],
  ["hides a status", summary(EVERYTHING.replace("New, ", "")), true],
  ["hides potential results", summary(EVERYTHING.replace("Potential", "")), true],
  ["excludes some kernels", summary(EVERYTHING.replace("Off", "On")), true],
])("a report whose template %s", async (_, template, isPartial) => {
  expect((await read(qualysAssets(template))).coverage).toMatchObject([{ isPartial }]);
});

test("a report with no glossary is refused", async () => {
  const report = read(qualysAssets().replace(/<GLOSSARY>[^]*<\/GLOSSARY>/, ""));
  await expect(report).rejects.toThrow(/no glossary/);
});

test("a detection belongs to its host's id, and closes only by being Fixed", async () => {
  const { records, coverage } = await read(qualysDetections("Fixed"));
  const seenAt = new Date("2026-03-05T09:00:00Z");
  expect(records).toMatchObject([{ asset: "qualys:77", host: "192.0.2.1", isFixed: true, seenAt }]);
  expect(coverage).toMatchObject([{ asset: "qualys:77", isPartial: true }]);
});

test("a CSV's dates are month first, in the zone that its preamble names", async () => {
  const { records } = await read(REPORTS["qualys-csv"]);
  expect(records.map(({ seenAt }) => seenAt?.toISOString())).toEqual([
    "2026-03-01T09:00:00.000Z",
    "2026-03-02T09:00:00.000Z",
  ]);
});

test("the PCI layout is day first, and may end with hosts that were not scanned", async () => {
  const rows = [
    ["IP", "LAST SCAN", "QID", "SEVERITY", "Q_SEVERITY"],
    ["192.0.2.1", "03/01/2026 10:00", 9001, "High", 3],
    ["192.0.2.2", "hosts not scanned, host not alive"],
  ];
  const { records, skipped } = await read(csv(rows).trim());
  expect(records).toMatchObject([{ severity: "medium", seenAt: new Date("2026-01-03T10:00Z") }]);
  expect(Object.values(skipped)).toEqual([1]);
});

test.each([
  [warning(1980, "id_min=103"), "103"],
  [warning(1981, "id_min=103"), undefined],
  ["", undefined],
])("after %j the next page starts at %s", async (text, idMin) => {
  expect(await readPage(bytes(qualysDetections("New", text)))).toMatchObject({ idMin });
});

test("a page that is cut short but does not say where is not taken for the last", async () => {
  const page = readPage(bytes(qualysDetections("New", warning(1980, "b=2"))));
  await expect(page).rejects.toThrow(/more hosts follow/);
});

test("the knowledge base fills in a detection, and only a patch's date is the fix's", async () => {
  const reply = `<KNOWLEDGE_BASE_VULN_LIST_OUTPUT><RESPONSE><VULN_LIST><VULN><QID>9001</QID>
    <TITLE>Old till</TITLE><SEVERITY_LEVEL>1</SEVERITY_LEVEL><CVSS_V3><BASE>9.8</BASE></CVSS_V3>
    <PUBLISHED_DATETIME>2026-01-01T00:00:00Z</PUBLISHED_DATETIME>
    <PATCH_PUBLISHED_DATE>2026-02-01T00:00:00Z</PATCH_PUBLISHED_DATE>
    <CVE_LIST><CVE><ID>CVE-2099-0001</ID></CVE></CVE_LIST>
    </VULN></VULN_LIST></RESPONSE></KNOWLEDGE_BASE_VULN_LIST_OUTPUT>`;
  const knowledge = new Map();
  for await (const check of readKnowledgeBase(bytes(reply))) knowledge.set(check.qid, check);
  const { records } = await readPage(bytes(qualysDetections()), knowledge);
  expect(records).toMatchObject([
    { title: "Old till", severity: "critical", cvss3Score: 9.8, fixReleasedOn: "2026-02-01" },
  ]);
  expect(records[0]?.cves).toEqual(["CVE-2099-0001"]);
});

test("an error reply is thrown with its code and items", async () => {
  const reply = `<SIMPLE_RETURN><RESPONSE><CODE>1965</CODE><TEXT>Wait.</TEXT><ITEM_LIST><ITEM>
    <KEY>SECONDS_TO_WAIT</KEY><VALUE>9</VALUE></ITEM></ITEM_LIST></RESPONSE></SIMPLE_RETURN>`;
  const error: unknown = await readPage(bytes(reply)).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(QualysErrorReply);
  expect(error).toMatchObject({ qualysCode: "1965", items: { SECONDS_TO_WAIT: "9" } });
  await expect(read(reply)).rejects.toThrow(/error reply from Qualys \(code 1965\).*Wait/);
});
