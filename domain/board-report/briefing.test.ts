import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CERTIFICATE,
  NO_FACTS,
  SCANNING,
  SCORE,
  SOUND_FACTS,
  readinessOn,
  troubledFacts,
} from "../../tests/support/board-report.ts";
import { SUBJECT_ORDER, briefingOf } from "./briefing.ts";
import type { BoardFacts } from "./facts.ts";
import { monthProblem, monthsAfter, periodOf, reportTitle, reportableMonths } from "./months.ts";
import { movementIn } from "./subjects/findings.ts";
import { type Subject, URGENCIES } from "./verdict.ts";

function judge<Name extends Subject>(subject: Name, changes: Partial<BoardFacts[Name]>) {
  const facts = { ...SOUND_FACTS, [subject]: { ...SOUND_FACTS[subject], ...changes } };
  const verdict = briefingOf(facts).verdicts[subject];
  return { ...verdict, said: `${verdict.level}: ${verdict.label}` };
}

test("a month runs to its last day, or to today", () => {
  expect(periodOf("2028-02", "2028-03-01")).toMatchObject({ lastDay: "2028-02-29" });
  expect(periodOf("2027-01", "2027-01-31")).toMatchObject({ dayBefore: "2026-12-31" });
  expect(reportTitle(periodOf("2027-01", "2027-01-31"))).toMatch(/January 2027, to 31-01-2027$/);
});

test("the months on offer are those that are allowed", () => {
  const months = reportableMonths("2026-12-31");
  expect(months.flatMap((month) => monthProblem(month, "2026-12-31") ?? [])).toEqual([]);
  expect(monthProblem("2027-01", "2026-12-31")).toContain("not begun");
  expect(monthProblem("2021-11", "2026-12-31")).toContain("to December 2021");
});

test("a sound company has nothing to ask for", () => {
  expect(briefingOf(SOUND_FACTS)).toMatchObject({ headline: { level: "good" }, asks: [] });
});

test("what was never bought is unknown, and keeps the headline from being good", () => {
  for (const subject of SUBJECT_ORDER) {
    const { verdicts, headline } = briefingOf({ ...SOUND_FACTS, [subject]: NO_FACTS[subject] });
    expect(verdicts[subject].level, subject).toBe("unknown");
    expect(headline.title).toBe("No concerns in what is measured");
  }
});

test("the most urgent requests come first", () => {
  const { asks, headline } = briefingOf(troubledFacts());
  const ranks = asks.map(({ urgency }) => URGENCIES.indexOf(urgency));
  expect(ranks).toEqual(ranks.toSorted());
  expect(headline.detail).toContain("Act on security score, findings and incidents.");
});

test.each([
  [{ expiresOn: "2027-01-30" }, "good: Certified"],
  [{ expiresOn: "2027-01-29" }, "attention: Renewal due"],
  [{ expiresOn: "2026-12-01" }, "attention: Renewal due"],
  [{ expiresOn: "2026-11-30" }, "bad: Expired"],
  [{ revokedOn: "2026-11-30" }, "bad: Revoked"],
  [{ officialNumber: null }, "fair: Passed review"],
])("a certificate with %j is %s", (changes, said) => {
  const certificates = [{ ...CERTIFICATE, ...changes }];
  expect(judge("certification", { certificates }).said).toBe(said);
});

test("a renewal hides the certificate that it follows", () => {
  const renewed = { ...CERTIFICATE, issuedOn: "2026-11-05", expiresOn: "2027-11-05" };
  const certificates = [renewed, { ...CERTIFICATE, expiresOn: "2026-11-10" }];
  expect(judge("certification", { certificates })).toMatchObject({
    level: "good",
    change: "Cyber Essentials was passed on 05/11/2026.",
  });
});

test("readiness owns up to a bad spell, and to a last record that is not the month's last day", () => {
  const days = [readinessOn("2026-11-02", "fail"), readinessOn("2026-11-20", "pass")];
  const verdict = judge("readiness", { days, before: readinessOn("2026-10-31", "at-risk") });
  expect(verdict.summary).toContain("as at 20/11/2026");
  expect(verdict.change).toMatch(/“at risk” to “pass”.*failed Cyber Essentials on 1 day/);
});

test.each([
  ["2025-11-30", "good: Low risk"],
  ["2025-11-29", "unknown: Out of date"],
])("a score from %s is %s", (scoredOn, said) => {
  expect(judge("score", { results: [{ ...SCORE, scoredOn }] }).said).toBe(said);
});

test("a score rises or falls only against one of the same kind", () => {
  const latest = { ...SCORE, scoredOn: "2026-11-01", score: 720 };
  expect(judge("score", { results: [SCORE, latest] }).change).toContain("fell from 80% to 72%");
  const results = [{ ...SCORE, isAudited: false }, latest];
  expect(judge("score", { results }).change).toContain("The last, of 80%, was self-declared");
});

const high = { month: "2026-11", severity: "high", opened: 2, fixed: 1 } as const;

test.each<[Partial<BoardFacts["findings"]>, string]>([
  [{ checks: [{ ...SCANNING, lastRunOn: null }] }, "unknown: Not yet run"],
  [{ checks: [{ ...SCANNING, lastRunOn: "2026-10-30" }] }, "good: None serious"],
  [{ checks: [{ ...SCANNING, lastRunOn: "2026-10-29" }] }, "unknown: Out of date"],
  [{ checks: [SCANNING, { ...SCANNING, lastRunOn: null }] }, "unknown: Partly checked"],
  [{ changes: [high] }, "attention: Fixes due"],
  [{ changes: [high], overdue: 1, accepted: 1 }, "bad: Fixes overdue"],
])("findings with %j are %s", (changes, said) => {
  expect(judge("findings", changes).said).toBe(said);
});

test("each month's findings start from where the last ended", () => {
  const month = fc.integer({ min: 0, max: 14 }).map((count) => monthsAfter("2026-01", count));
  const severity = fc.constantFrom("critical" as const, "low" as const);
  const change = fc.record({ month, severity, opened: fc.nat(50), fixed: fc.nat(50) });
  const carriesOver = fc.property(fc.array(change), month, (changes, chosen) => {
    const facts = { ...NO_FACTS.findings, changes };
    return movementIn(facts, chosen).atEnd === movementIn(facts, monthsAfter(chosen, 1)).atStart;
  });
  fc.assert(carriesOver, { seed: 1 });
});

const silent = { name: "Depot", health: "silent" } as const;

test.each<[Partial<BoardFacts["incidents"]>, string]>([
  [{ months: [], sources: [] }, "unknown: Not connected"],
  [{ months: [] }, "unknown: Silent"],
  [{ sources: [silent] }, "unknown: Silent"],
  [{ sources: [...SOUND_FACTS.incidents.sources, silent] }, "unknown: Partly silent"],
  [{ cover: "ended" }, "unknown: Ended"],
  [{ open: 1 }, "fair: Some open"],
  [{ resolved: 1, confirmed: 1 }, "attention: Attack found"],
  [{ months: [], open: 1, openSerious: 1 }, "bad: Serious, open"],
])("incidents with %j are %s", (changes, said) => {
  expect(judge("incidents", changes).said).toBe(said);
});

test("training is never rounded up to complete", () => {
  const courses = [{ title: "Phishing", enrolled: 1000, passed: 999, overdue: 0 }];
  expect(judge("training", { courses }).summary).toContain("(99%)");
  expect(judge("training", { courses, peopleOverdue: 1 }).said).toBe("attention: Overdue");
  expect(judge("training", { courses: [] }).said).toBe("unknown: Not started");
});
