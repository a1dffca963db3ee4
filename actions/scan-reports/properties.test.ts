import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "#domain/common";
import { MAX_LENGTHS } from "./entries.ts";
import {
  csv,
  nessus,
  nessusHost,
  nessusItem,
  nucleiLine,
  REPORTS,
  TABLES,
} from "./test-reports.ts";
import { read, type WholeReport } from "./test-support.ts";

const SETTINGS = { seed: 7, numRuns: 150 };

const ENCODINGS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\r\n${text}`),
  (text) => Buffer.from(text, "latin1"),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

const anyReport = fc.constantFrom(...Object.entries(REPORTS));

/** Anything but a refusal is a crash, and fails the test. */
function readOrRefuse(content: string): Promise<WholeReport | undefined> {
  return read(content).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

function expectStorable({ records, coverage }: WholeReport): void {
  JSON.stringify([records, coverage], (_, value: unknown) => {
    if (typeof value === "string") expect(value).not.toMatch(/[\0\p{Cs}]/u);
    return value;
  });
  for (const { key, host, title, evidence = "", port = 1 } of records) {
    expect(key.length).toBeLessThanOrEqual(MAX_LENGTHS.key);
    expect(host.length).toBeLessThanOrEqual(MAX_LENGTHS.name);
    expect(title.length).toBeLessThanOrEqual(MAX_LENGTHS.title);
    expect(evidence.length).toBeLessThanOrEqual(MAX_LENGTHS.evidence);
    expect(port >= 1 && port <= 65_535).toBe(true);
  }
}

test("a report reads the same in any encoding, in pieces of any size", async () => {
  const pieceSize = fc.integer({ min: 1, max: 200 });
  const encoding = fc.constantFrom(...ENCODINGS);
  const property = fc.asyncProperty(
    anyReport,
    encoding,
    pieceSize,
    async ([, text], encode, size) => {
      expect(await read(encode(text), size)).toEqual(await read(text));
    },
  );
  await fc.assert(property, SETTINGS);
});

test.each([1, 2, 3, 5])("UTF-8 and Windows-1252 may be mixed, in pieces of %i", async (size) => {
  const [before = "", after = ""] = nessus(
    nessusHost(nessusItem("<solution>😀 @</solution>")),
  ).split("@");
  const bytes = Buffer.concat([Buffer.from(before), Buffer.of(0x80, 0xe9), Buffer.from(after)]);
  expect((await read(bytes, size)).records[0]?.solution).toBe("😀 €é");
});

test("a table reads the same with any delimiter, line end and order of columns", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.values(TABLES)),
    fc.constantFrom(",", ";", "\t", "|"),
    fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    fc.nat(6),
    async (rows, delimiter, lineEnd, turn) => {
      const turned = rows.map((row) => [...row.slice(turn), ...row.slice(0, turn)]);
      expect(await read(csv(turned, delimiter, lineEnd))).toEqual(await read(csv(rows)));
    },
  );
  await fc.assert(property, { ...SETTINGS, numRuns: 60 });
});

test("a report that is cut short is refused, unless the cut falls where a line could end", async () => {
  const property = fc.asyncProperty(anyReport, fc.noBias(fc.nat()), async ([format, text], cut) => {
    const start = text.slice(0, 1 + (cut % (text.length - 1)));
    const shorter = await readOrRefuse(start);
    if (!shorter) return;
    expect(format).toMatch(/csv|nuclei/);
    expect(start).toMatch(/["},\n]$/);
    const keys = (await read(text)).records.map(({ key }) => key);
    expect(shorter.records.map(({ key }) => key)).toEqual(keys.slice(0, shorter.records.length));
    expect(shorter.coverage).toEqual([]);
  });
  await fc.assert(property, { ...SETTINGS, numRuns: 400 });
});

test("a damaged report is refused or gives records that can be stored, and never crashes", async () => {
  const scraps = [
    "",
    "\0",
    "\\u0000",
    "\\ud800",
    "&#0;",
    '"',
    "<",
    "null",
    "[",
    "-",
    "9".repeat(5000),
  ];
  const damage = fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.constantFrom(...scraps));
  const property = fc.asyncProperty(anyReport, damage, async ([, text], [place, lost, scrap]) => {
    const at = place % text.length;
    const report = await readOrRefuse(text.slice(0, at) + scrap + text.slice(at + lost));
    if (report) expectStorable(report);
  });
  await fc.assert(property, { ...SETTINGS, numRuns: 400 });
});

test("a JSON field of any type is read or refused, and never crashes", async () => {
  const reports = [REPORTS["zap-json"], REPORTS.wapiti, REPORTS.testssl, nucleiLine()];
  const property = fc.asyncProperty(
    fc.constantFrom(...reports),
    fc.integer({ min: 1, max: 25 }),
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("a\ud800\0", "\udc00")),
    async (text, position, odd) => {
      let count = 0;
      const swap = (_: string, value: unknown) => (count++ === position ? odd : value);
      const report = await readOrRefuse(JSON.stringify(JSON.parse(text), swap));
      if (report) expectStorable(report);
    },
  );
  await fc.assert(property, SETTINGS);
});

test("keys stay distinct when their parts are long or hold the separator", async () => {
  const long = "a".repeat(600);
  const parts = [`${long}1,x`, `${long}2,x`, "a|b,c", "a,b|c"].map((pair) => pair.split(","));
  const lines = parts.map(([name, at]) => nucleiLine({ "matcher-name": name, "matched-at": at }));
  const report = await read(lines.join("\n"));
  expect(new Set(report.records.map(({ key }) => key)).size).toBe(4);
  expectStorable(report);
});
