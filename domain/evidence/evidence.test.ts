import fc from "fast-check";
import { expect, test } from "vitest";
import { plusDays } from "#domain/common";

import { CHRISTMAS, evidenceOf, likeDevices, likeFindings } from "../../tests/support/evidence.ts";
import { SEEDED } from "../../tests/support/replies.ts";
import {
  MOST_EXAMPLES,
  comingFixes,
  evidencePath,
  isFresh,
  knownDevices,
  overdueFixes,
  portScans,
  softwareOf,
  subjectsOf,
  totalOf,
  updateCover,
} from "./index.ts";

const daysOn = (days: number) => plusDays(CHRISTMAS, days);

test.each([
  ["external", 14],
  ["collector", 7],
  ["plus", 90],
] as const)("%s evidence counts for %i days", (kind, days) => {
  expect(isFresh({ kind, on: daysOn(-days) }, CHRISTMAS)).toBe(true);
  expect(isFresh({ kind, on: daysOn(-days - 1) }, CHRISTMAS)).toBe(false);
});

test.each([
  ["2026-12 Cumulative Update for Windows 11 (KB5099999)", "operating-system"],
  ["Security update not installed: linux-image-generic", "operating-system"],
  ["Fortinet FortiOS SSL-VPN overflow", "operating-system"],
  ["Google ChromeOS < 150", "operating-system"],
  ["Google Chrome < 154 (macOS)", "application"],
  ["Ubuntu 24.04 LTS : Thunderbird vulnerabilities", "application"],
  ["SSL Medium Strength Cipher Suites", "unstated"],
])("%s is in software that is %s", (title, software) => {
  expect(softwareOf(likeFindings({ title }))).toBe(software);
});

test("a setting or an open port is not a missing fix", () => {
  const setting = likeFindings({ source: "collector", check_id: "windows-firewall" });
  const source = "gatehouse-infrastructure";
  const rdp = likeFindings({ kind: "external", source, check_id: "exposed-rdp", port: 4000 });
  expect(subjectsOf(setting)).toEqual([]);
  expect(subjectsOf(rdp)).toEqual([{ is: "service", service: "remote-administration" }]);
  expect(subjectsOf(likeFindings({ port: 3389, due_on: null }))).toEqual([]);
});

test("a port is counted once, however many findings it has", () => {
  const ssh = { kind: "external", port: 22, due_on: null } as const;
  expect(evidenceOf({ findings: [ssh, { ...ssh, title: "Another" }] }).openServices).toMatchObject([
    { count: 1, examples: ["192.0.2.1, port 22"] },
  ]);
});

test("overdue fixes are one fact, and those to come are one for each day", () => {
  const evidence = evidenceOf({
    findings: [-1, -30, 0, 3, 3].map((days) => ({ due_on: daysOn(days) })),
  });
  const [overdue] = overdueFixes(evidence, CHRISTMAS);
  expect(overdue).toMatchObject({ count: 2, dueOn: daysOn(-30) });
  expect(overdue && evidencePath("platform", overdue.place)).toBe(
    "/cyba-plus/7/findings?due=overdue",
  );
  expect(comingFixes(evidence, CHRISTMAS)).toMatchObject([
    { count: 1, dueOn: CHRISTMAS },
    { count: 2, dueOn: daysOn(3) },
  ]);
});

test("an ended project's findings are dropped once stale, since nothing can close them", () => {
  const findings = [0, -15].map((days) => ({ isClosed: true, on: daysOn(days) }));
  expect(evidenceOf({ findings }).fixes).toMatchObject([{ count: 1, on: CHRISTMAS }]);
});

test("a port scan says nothing of updates", () => {
  const evidence = evidenceOf();
  const scans = evidence.scans.map((scan) => ({ ...scan, source: "nmap" }));
  expect(updateCover({ ...evidence, scans, collectors: [] }, CHRISTMAS)).toEqual([]);
});

test.each(["zap", "burp", "wapiti", "testssl"])("%s covers neither updates nor ports", (source) => {
  const sound = evidenceOf();
  const scans = sound.scans.map((scan) => ({ ...scan, source }));
  const evidence = { ...sound, scans, collectors: [] };
  expect(updateCover(evidence, CHRISTMAS)).toEqual([]);
  expect(portScans(evidence)).toEqual([]);
});

test("a tester's findings are counted, and never quoted", () => {
  const titles = ["Secret flaw", "Secret default password", "Secret server is end of life"];
  const evidence = evidenceOf({ findings: titles.map((title) => ({ kind: "pen-test", title })) });
  const { fixes, defaultPasswords, unsupportedSoftware } = evidence;
  expect([fixes, defaultPasswords, unsupportedSoftware].map(totalOf)).toEqual([1, 1, 1]);
  expect(JSON.stringify(evidence)).not.toMatch(/Secret|192\.0\.2\.1/);
});

test("devices that are both listed and reporting are counted once", () => {
  const build = "Windows 11 Pro 25H2";
  const evidence = evidenceOf({
    devices: [
      likeDevices(build, { kind: "inventory", count: 12 }),
      likeDevices(`${build} 26200.1`),
      likeDevices(`${build} 26200.2`),
      likeDevices("macOS 26"),
    ],
  });
  expect(totalOf(knownDevices(evidence, CHRISTMAS))).toBe(14);
});

test.each([
  [12, ["Windows 11 Pro 26H2"]],
  [11, ["Windows 11 Pro 24H2", "Windows 11 Pro 26H2"]],
])("of 12 listed devices, %i that report a newer build leave %j", (count, names) => {
  const devices = [
    likeDevices("Windows 11 Pro 24H2", { kind: "inventory", count: 12, on: daysOn(-80) }),
    likeDevices("Windows 11 Pro 26H2", { count }),
  ];
  expect(knownDevices(evidenceOf({ devices }), CHRISTMAS).map(({ name }) => name)).toEqual(names);
});

test("the device list speaks for a reporting build's extended updates", () => {
  const build = "Windows 10 Pro 22H2";
  const devices = [likeDevices(build), likeDevices(build, { kind: "inventory", isEnrolled: true })];
  const statuses = evidenceOf({ devices }).devices.map(({ support }) => support.status);
  expect(statuses).toEqual(["extended", "extended"]);
});

test("however many findings there are, none is lost and the facts stay few", () => {
  const finding = fc.record({
    title: fc.constantFrom("Firefox flaw", "Kernel flaw", "A flaw"),
    due_on: fc.integer({ min: -400, max: 14 }).map(daysOn),
    on: fc.integer({ min: -40, max: 0 }).map(daysOn),
    count: fc.integer({ min: 1, max: 1000 }),
  });
  const holds = fc.property(fc.array(finding, { maxLength: 300, size: "max" }), (findings) => {
    const { fixes } = evidenceOf({ findings });
    expect(totalOf(fixes)).toBe(totalOf(findings));
    expect(fixes.length).toBeLessThanOrEqual(3 * 16 * 2);
    expect(fixes.every(({ examples }) => examples.length <= MOST_EXAMPLES)).toBe(true);
  });
  fc.assert(holds, { ...SEEDED, numRuns: 20 });
});
