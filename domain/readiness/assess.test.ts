import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { plusDays } from "#domain/common";
import { PLUS_CHECKS } from "#domain/evidence";
import { MOST_REASONS, assessReadiness } from "./assess.ts";
import type { Case } from "./rule.ts";
import { type ReadinessStatus, rankOf } from "./status.ts";
import { ONE_BAD, TODAY, caseOf, collector, counted, day, declared, devices } from "./testing.ts";
import { fix, plusTest, scan } from "./testing.ts";
import { describeVerdict, nextSteps } from "./wording.ts";

const UPDATES = 2;

function statusesOf(given: Case): ReadinessStatus[] {
  return assessReadiness(given).controls.map(({ status }) => status);
}

test("with nothing at all, every control is unknown and there is no evidence", () => {
  const nothing = caseOf({}, { declaration: undefined });
  expect(assessReadiness(nothing)).toMatchObject({ status: "unknown", hasEvidence: false });
  expect(statusesOf(nothing)).toEqual(Array(5).fill("unknown"));
});

test("answers alone can pass every control but updates", () => {
  expect(statusesOf(caseOf())).toEqual(["pass", "pass", "unknown", "pass", "pass"]);
});

test("a pass says which controls rest on answers alone", () => {
  const { status, controls } = assessReadiness(caseOf({ scans: [scan()] }));
  expect(status).toBe("pass");
  expect(describeVerdict(controls)).toBe(
    "Yes, though on the answers alone for user access control and malware protection.",
  );
  expect(controls[UPDATES]?.sources).toMatchObject([
    { label: "External scan", on: TODAY, staleOn: day(15) },
    { label: "Signed answers", on: day(-201) },
  ]);
});

test("the next steps put the worst first, and say each thing once", () => {
  const evidence = { fixes: [fix(-3)], collectors: [collector({ firewall: ONE_BAD })] };
  const { controls } = assessReadiness(caseOf(evidence, { declaration: undefined }));
  expect(nextSteps(controls).map(({ text }) => text)).toEqual([
    "Fix 1 overdue finding from the external scan",
    "Turn on the firewall of 1 device",
    "Send new answers for marking",
  ]);
});

test("a long list of faults is cut, and says so", () => {
  const groups = Array.from({ length: 50 }, (_, index) => devices(-1, { name: `System ${index}` }));
  const reasons = assessReadiness(caseOf({ devices: groups })).controls[UPDATES]?.reasons ?? [];
  const ofSystems = reasons.filter(({ rule }) => rule === "supported-systems");
  expect(ofSystems).toHaveLength(MOST_REASONS + 1);
  expect(ofSystems.at(-1)).toMatchObject({ text: "And 44 more problems of this kind." });
});

test("the outlook is dated, the soonest first, and leaves out the past and the far future", () => {
  const phones = devices(90, { name: "iOS 18", type: "Mobile", count: 3 });
  const evidence = {
    scans: [scan({ on: day(-4) })],
    fixes: [fix(-1), fix(3), fix(5), fix(5, { software: "application" })],
    devices: [devices(13), devices(-1, { name: "Old" }), devices(400, { name: "New" })],
  };
  const { outlook } = assessReadiness(
    caseOf(evidence, {
      declaration: declared({ devices: [phones, devices(13)] }),
      certificates: [{ level: "Cyber Essentials", expiresOn: day(165) }],
    }),
  );
  expect(outlook.map(({ on, text }) => [on, text])).toEqual([
    ["2027-03-04", "A fix is due: A flaw on web-1"],
    ["2027-03-06", "2 fixes are due, such as A flaw on web-1"],
    ["2027-03-12", "Evidence goes stale: External scan"],
    ["2027-03-14", "Support ends for 12 computers on Windows 11 Pro 24H2"],
    [day(90), "Support ends for 3 mobile devices on iOS 18"],
    [day(165), "The Cyber Essentials certificate expires"],
  ]);
});

describe("whatever the evidence", () => {
  const few = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { maxLength: 2 });
  const offset = (min: number, max: number) => fc.integer({ min, max });
  const on = offset(-20, 0).map(day);
  const tally = fc.constantFrom(ONE_BAD, collector().firewall, collector().firewall);
  const anyEvidence = fc.record({
    scans: few(on.map((seen) => scan({ on: seen }))),
    fixes: few(fc.tuple(offset(-5, 14), on).map(([due, seen]) => fix(due, { on: seen }))),
    defaultPasswords: few(on.map((seen) => counted({ on: seen }))),
    devices: few(
      fc
        .tuple(offset(-5, 200), on)
        .map(([ends, seen]) => devices(ends, { on: seen, name: `Build ${ends}` })),
    ),
    collectors: few(fc.record({ on, firewall: tally, malware: tally }).map(collector)),
    plusTests: few(
      fc
        .tuple(fc.constantFrom(...Object.keys(PLUS_CHECKS)), offset(0, 1), offset(-400, 0))
        .map(([check, failed, age]) => plusTest(check, { failed, on: day(age) })),
    ),
  });
  const anyDeclaration = fc.option(
    offset(-400, 0).map((age) => declared({ submittedOn: day(age), staleOn: day(age + 365) })),
    { nil: undefined },
  );
  const anyCase = fc
    .tuple(anyEvidence, anyDeclaration)
    .map(([evidence, declaration]) => caseOf(evidence, { declaration }));
  const SEEDED = { seed: 20270301, numRuns: 150 };

  function expectNoNewPass(before: Case, after: Case): void {
    const [was, is] = [statusesOf(before), statusesOf(after)];
    expect(was.filter((status, index) => is[index] === "pass" && status !== "pass")).toEqual([]);
  }

  test("time alone never brings a pass", () => {
    const property = fc.property(anyCase, offset(1, 120), (given, days) => {
      expectNoNewPass(given, { ...given, today: plusDays(given.today, days) });
    });
    fc.assert(property, SEEDED);
  });

  test("losing the scans never brings a pass, and losing the answers leaves none", () => {
    const property = fc.property(anyCase, (given) => {
      expectNoNewPass(given, { ...given, evidence: { ...given.evidence, scans: [] } });
      expect(statusesOf({ ...given, declaration: undefined })).not.toContain("pass");
    });
    fc.assert(property, SEEDED);
  });

  test("an overdue finding fails updates, accepted or not, and improves nothing", () => {
    const property = fc.property(anyCase, offset(0, 1), (given, accepted) => {
      const fixes = [...given.evidence.fixes, fix(-1, { accepted })];
      const before = statusesOf(given);
      const after = statusesOf({ ...given, evidence: { ...given.evidence, fixes } });
      expect(after).toEqual(before.with(UPDATES, "fail"));
    });
    fc.assert(property, SEEDED);
  });

  test("the whole is its worst control, and whatever is not a pass has a next step", () => {
    const property = fc.property(anyCase, (given) => {
      const { status, controls } = assessReadiness(given);
      expect(rankOf(status)).toBe(Math.min(...controls.map((each) => rankOf(each.status))));
      for (const control of controls) {
        expect(nextSteps([control]).length > 0).toBe(control.status !== "pass");
      }
    });
    fc.assert(property, SEEDED);
  });
});
