import { describe, expect, test } from "vitest";
import { type Evidence, PLUS_CHECKS } from "#domain/evidence";
import { READINESS_CONTROLS } from "../controls.ts";
import type { Declaration } from "../declaration.ts";
import type { Case } from "../rule.ts";
import { type ReadinessStatus, worstOf } from "../status.ts";
import { ONE_BAD, caseOf, collector, counted, day, declared, devices } from "../testing.ts";
import { fix, place, plusTest, scan, support } from "../testing.ts";
import { READINESS_RULES } from "./index.ts";

/** "silent" leaves the control to its other rules. */
type Example = [name: string, expected: ReadinessStatus | "silent", given: Case];

const scanned = (more: Partial<Evidence> = {}): Case => caseOf({ scans: [scan()], ...more });
const saying = (given: Partial<Declaration>): Case => caseOf({}, { declaration: declared(given) });
const reporting = (given: Parameters<typeof collector>[0]): Case =>
  caseOf({ collectors: [collector(given)] });

const extended = { ...devices(200), support: { ...support(200), status: "extended" as const } };
const unlisted = { ...support(0), status: "unknown" as const, endsOn: null };
const oldSoftware = (on = day(0)) => [{ ...counted({ on }), software: "unstated" as const }];
const database = (on = day(0)) => [{ ...counted({ on }), service: "database" as const }];

const oldSystem = [{ ...counted(), software: "operating-system" as const }];
const someUnlisted = collector({ updates: { good: 1, bad: 0, unknown: 99, examples: [] } });
const upgrading = (count: number): Case =>
  caseOf(
    { devices: [devices(300, { name: "Windows 11 Pro 26H2", count })] },
    { declaration: declared({ devices: [devices(-1)] }) },
  );

const EXAMPLES: Record<string, Example[]> = {
  "fixes-in-time": [
    ["a clean scan", "pass", scanned()],
    ["a scan of 14 days ago", "pass", caseOf({ scans: [scan({ on: day(-14) })] })],
    ["a scan of 15 days ago", "unknown", caseOf({ scans: [scan({ on: day(-15) })] })],
    ["no scan", "unknown", caseOf()],
    ["only a port scan", "unknown", caseOf({ scans: [scan({ source: "nmap" })] })],
    ["devices that cannot list theirs", "unknown", caseOf({ collectors: [someUnlisted] })],
    ["a fix due in 7 days", "pass", scanned({ fixes: [fix(7)] })],
    ["a fix due in 6 days", "at-risk", scanned({ fixes: [fix(6)] })],
    ["a fix due today", "at-risk", scanned({ fixes: [fix(0)] })],
    ["a fix due yesterday", "fail", scanned({ fixes: [fix(-1)] })],
    ["an accepted overdue fix", "fail", scanned({ fixes: [fix(-1, { accepted: 1 })] })],
    ["one not seen lately", "unknown", scanned({ fixes: [fix(-30, { on: day(-15) })] })],
    ["bespoke code", "at-risk", scanned({ fixes: [fix(-1, { kind: "web", vendorFixes: 0 })] })],
  ],
  "supported-software": [
    ["a clean scan", "pass", scanned()],
    ["unsupported software", "fail", scanned({ unsupportedSoftware: oldSoftware() })],
    ["the same, long ago", "unknown", scanned({ unsupportedSoftware: oldSoftware(day(-15)) })],
    ["an unsupported system", "fail", scanned({ unsupportedSoftware: oldSystem })],
    [
      "the same, with extended updates",
      "at-risk",
      scanned({ unsupportedSoftware: oldSystem, devices: [extended] }),
    ],
    ["no scan", "silent", caseOf()],
  ],
  "supported-systems": [
    ["30 days of support", "pass", caseOf({ devices: [devices(30)] })],
    ["29 days of support", "at-risk", caseOf({ devices: [devices(29)] })],
    ["its last day", "at-risk", caseOf({ devices: [devices(0)] })],
    ["the day after", "fail", caseOf({ devices: [devices(-1)] })],
    ["an unlisted system", "unknown", caseOf({ devices: [devices(0, { support: unlisted })] })],
    ["an old report", "unknown", caseOf({ devices: [devices(-1, { on: day(-8) })] })],
    [
      "declared extended updates",
      "pass",
      caseOf({ devices: [devices(-1)] }, { declaration: declared({ devices: [extended] }) }),
    ],
  ],
  "declared-systems": [
    ["30 days of support", "silent", saying({ devices: [devices(30)] })],
    ["29 days of support", "at-risk", saying({ devices: [devices(29)] })],
    ["support that ended after the marking", "at-risk", saying({ devices: [devices(-1)] })],
    ["support that the auditor saw had ended", "silent", saying({ devices: [devices(-201)] })],
    ["all 12 report a newer build", "silent", upgrading(12)],
    ["only 11 do", "at-risk", upgrading(11)],
    ["stale answers", "silent", saying({ devices: [devices(29)], staleOn: day(0) })],
  ],
  "devices-reporting": [
    ["all report", "pass", reporting({})],
    ["one is quiet", "unknown", reporting({ silent: 1 })],
    ["all are quiet", "unknown", reporting({ on: day(-8) })],
  ],
  "exposed-services": [
    ["a web server", "pass", scanned({ openServices: [{ ...counted(), service: "other" }] })],
    ["a database", "at-risk", scanned({ openServices: database() })],
    ["the same, long ago", "unknown", scanned({ openServices: database(day(-15)) })],
    ["only a TLS test", "silent", caseOf({ scans: [scan({ source: "testssl" })] })],
  ],
  "device-firewalls": [
    ["all on", "pass", reporting({})],
    ["one off", "at-risk", reporting({ firewall: ONE_BAD })],
    ["the same, long ago", "unknown", reporting({ firewall: ONE_BAD, on: day(-8) })],
  ],
  "device-malware": [
    ["all on", "pass", reporting({})],
    ["one off", "fail", reporting({ malware: ONE_BAD })],
    [
      "one off, with an allow list",
      "at-risk",
      { ...reporting({ malware: ONE_BAD }), declaration: declared({ usesAllowList: true }) },
    ],
    ["one is quiet", "unknown", reporting({ silent: 1 })],
  ],
  "default-passwords": [
    ["a clean scan", "pass", scanned()],
    ["one found", "fail", scanned({ defaultPasswords: [counted()] })],
    ["the same, long ago", "unknown", scanned({ defaultPasswords: [counted({ on: day(-15) })] })],
  ],
};

for (const { id: control } of READINESS_CONTROLS) {
  const [check = ""] = Object.keys(PLUS_CHECKS).filter(
    (key) => PLUS_CHECKS[key]?.control === control,
  );
  const failedOn = (on: string): Case =>
    caseOf({ plusTests: [plusTest(check, { failed: 1, on })] });
  EXAMPLES[`plus-${control}`] = [
    ["passed", "pass", caseOf({ plusTests: [plusTest(check)] })],
    ["failed", "fail", failedOn(day(-90))],
    ["failed long ago", "unknown", failedOn(day(-91))],
    ["failed well before the answers were signed", "silent", failedOn(day(-300))],
  ];

  const mark = { control, number: "A1", place };
  const problem = { why: "Why.", fix: "Fix.", suggestedMark: "fail" as const, citations: [] };
  const about = { ruleId: "rule", requirement: "", basis: "answer" as const, topicKeys: [] };
  const flag = { ...about, ...problem, control, place };
  EXAMPLES[`answers-${control}`] = [
    ["certified", "pass", caseOf()],
    ["their last day", "pass", saying({ staleOn: day(1) })],
    ["a year old", "unknown", saying({ staleOn: day(0) })],
    ["none", "unknown", caseOf({}, { declaration: undefined })],
    ["unmarked and sound", "pass", saying({ markedOn: null, supports: [control] })],
    ["unmarked and beyond the rules", "unknown", saying({ markedOn: null })],
    ["revoked", "unknown", saying({ stage: "revoked" })],
    ["flagged as a fail", "fail", saying({ flags: [flag] })],
    ["a failing scope", "unknown", saying({ flags: [{ ...flag, control: "scope" }] })],
    ["marked as a fail", "fail", saying({ marks: [{ ...mark, status: "fail" }] })],
    ["non-compliant", "at-risk", saying({ marks: [{ ...mark, status: "non-compliant" }] })],
  ];
}

describe.each(READINESS_RULES)("$id", (rule) => {
  const examples = EXAMPLES[rule.id] ?? [];

  test("names its requirement, and has examples", () => {
    expect(rule.requirement).not.toBe("");
    expect(examples.length).toBeGreaterThanOrEqual(3);
  });

  test.each(examples)("%s is %s", (_name, expected, given) => {
    const judgements = rule.judge(given);
    const statuses = judgements.map(({ status }) => status);
    expect(statuses.length > 0 ? worstOf(statuses) : "silent").toBe(expected);
    for (const { status, step } of judgements) expect(Boolean(step)).toBe(status !== "pass");
  });
});
