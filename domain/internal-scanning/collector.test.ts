import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "#domain/common";
import { collectorFindings } from "./collector-findings.ts";
import { readCollectorReport } from "./collector-report.ts";

const HEAD = ["code=c", "collector=1", "family=linux", "machine_id=AB", "hostname=Till-1"];
const textOf = (...lines: string[]) => [...HEAD, ...lines, "end=1"].join("\n");
const judge = (...lines: string[]) =>
  collectorFindings(readCollectorReport(textOf(...lines)), "device:1", new Date(0));

test("each setting that is off is a finding, with advice for that system", () => {
  const { records } = judge("firewall=off", "encryption=off", "malware=outdated");
  expect(records.map(({ title, severity, host }) => [title, severity, host])).toEqual([
    ["The software firewall is off", "high", "till-1"],
    ["The system disk is not encrypted", "medium", "till-1"],
    ["Malware definitions are out of date", "medium", "till-1"],
  ]);
  expect(records[0]?.solution).toContain("ufw");
});

test.each([
  ["Critical", "critical"],
  ["Important", "high"],
  ["Moderate", "medium"],
  ["Low", "low"],
  ["", "high"],
  ["constructor", "high"],
])("an update rated '%s' is %s", (rating, severity) => {
  const { records } = judge("updates=current", `update=curl|8.1|${rating}|2026-11-10`);
  expect(records).toMatchObject([{ severity, fixReleasedOn: "2026-11-10" }]);
});

test("a package is one finding, as bad as its worst advisory, whatever the version", () => {
  const advisories = ["update=curl|1|Low", "update=curl|2|Critical", "update=curl|3|Moderate"];
  const { records } = judge("updates=current", ...advisories);
  expect(records).toMatchObject([{ severity: "critical" }]);
  expect(judge("updates=current", "update=curl|9").records[0]?.key).toBe(records[0]?.key);
});

test("a stale list of updates opens findings and closes none", () => {
  expect(judge("updates=stale", "update=curl")).toMatchObject({ records: [{}], coverage: [] });
});

test("a check opens or closes findings only if it was answered", () => {
  const setting = fc.constantFrom("on", "off", "unknown");
  const updates = fc.constantFrom("current", "unknown");
  const answers = fc.record({ firewall: setting, encryption: setting, malware: setting, updates });
  const property = fc.property(answers, (given) => {
    const entries = Object.entries(given);
    const { records, coverage } = judge(...entries.map((each) => each.join("=")), "update=curl");
    for (const [check, answer] of entries) {
      const id = `linux-${check}`;
      expect(coverage.some(({ checks }) => checks?.includes(id))).toBe(answer !== "unknown");
      expect(records.some(({ checkId }) => checkId === id)).toBe(/off|current/.test(answer));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["<html>", "line 1 is not name=value"],
  [textOf().replace("machine_id=AB", "machine_id= "), '"machine_id" is missing'],
  [textOf().replace("collector=1", "collector=2"), '"collector" must be one of 1'],
  [textOf("firewall=maybe"), '"firewall" must be one of on, off, unknown'],
  [textOf("firewall=on", "firewall=off"), '"firewall" is given twice'],
  [textOf("update=|1"), "an update has no name"],
  [textOf(...Array<string>(2001).fill("update=a")), "more than 2000 updates"],
])("refuses a bad report, and says why (%#)", (text, problem) => {
  expect(() => readCollectorReport(text)).toThrow(problem);
});

test("a report that was cut short anywhere is refused", () => {
  const text = textOf("updates=current", "update=curl", "update=openssl");
  for (let length = 0; length < text.indexOf("end="); length++) {
    expect(() => readCollectorReport(text.slice(0, length))).toThrow(Refusal);
  }
});

test("Windows line ends, a byte-order mark and unknown names are harmless", () => {
  const text = `\uFEFF${textOf("os=Windows 11 Pro", "battery=full").replaceAll("\n", "\r\n")}\r\n`;
  expect(readCollectorReport(text)).toMatchObject({ code: "c", os: "Windows 11 Pro" });
});

test("whatever a device sends is kept as one short line, or refused", () => {
  const property = fc.property(fc.string({ unit: "binary", maxLength: 400, size: "max" }), (os) => {
    try {
      expect(readCollectorReport(textOf(`os=\0${os}`)).os ?? "").toMatch(/^\P{Cc}{0,200}$/u);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
