import { subDays } from "date-fns/subDays";
import { describe, expect, test } from "vitest";
import { dayOf, plusDays } from "#domain/common";
import type { Coverage } from "#domain/findings";
import type { Variables } from "../support/api.ts";
import { sql } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { waitForJobs } from "../support/waiting.ts";
import { board, customer, tenant } from "./support/cast.ts";

const HOST = "192.0.2.10";
const daysAgo = (days: number) => subDays(new Date(), days);
const day = (fromToday: number) => plusDays(dayOf(new Date()), fromToday);

async function findingsOf(projectId: number, fields: string): Promise<Variables[]> {
  return customer.api.rows("finding", { project_id: { _eq: projectId } }, fields);
}

async function withOneFinding(record = {}) {
  const projectId = await scanningProject(tenant);
  await reportFindings(projectId, [record], { at: daysAgo(9) });
  const [{ id }] = (await findingsOf(projectId, "id")) as [{ id: string }];
  return {
    projectId,
    read: async (fields = "status") => (await findingsOf(projectId, fields))[0],
    clean: (at?: Date) => reportFindings(projectId, [], { coverage: [HOST], at }),
    seen: (at?: Date) => reportFindings(projectId, [record], { coverage: [HOST], at }),
    set: (set: Variables, api = customer.api) =>
      api.graphql<{ row: Variables }>(
        `mutation ($id: uuid!, $set: finding_set_input!) {
          row: update_finding_by_pk(pk_columns: { id: $id }, _set: $set) { id status updated_at }
        }`,
        { id, set },
      ),
  };
}

const ACCEPTED = {
  status: "Mitigated",
  accepted_reason: "It is isolated",
  accepted_until: day(30),
};

test("one finding is seen again, fixed and reopened, and each scan says what it changed", async () => {
  const it = await withOneFinding();
  const again = daysAgo(7);
  expect((await it.seen(again)).metadata).toMatchObject({ records: 1, added: 0, fixed: 0 });
  expect((await it.clean(daysAgo(5))).metadata).toMatchObject({ fixed: 1, covered: 1 });
  const fixed = await it.read("status last_seen_at");
  expect([fixed?.status, new Date(`${fixed?.last_seen_at}`)]).toEqual(["Remediated", again]);
  expect((await it.seen(daysAgo(3))).metadata).toMatchObject({ reopened: 1, urgent: 1, added: 0 });

  expect(await findingsOf(it.projectId, "status fixed_at history { status }")).toEqual([
    { status: "Open", fixed_at: null, history: [{ status: "Remediated" }, { status: "Open" }] },
  ]);
  const trend = "select day::text, high from finding_trend where project_id = $1 order by day";
  expect(await sql(trend, [it.projectId])).toEqual([
    { day: day(-9), high: 1 },
    { day: day(-5), high: 0 },
    { day: day(-3), high: 1 },
  ]);
});

test("only a scan that could have seen a finding closes it", async () => {
  const it = await withOneFinding({ port: 443, protocol: "tcp", checkId: "7", isSignedIn: true });
  const all: Coverage = { asset: HOST, host: HOST, isSignedIn: true };
  const blind: Partial<Coverage>[] = [
    { asset: "192.0.2.11" },
    { ports: { protocol: "tcp", ranges: [[1, 442]] } },
    { ports: { protocol: "udp", ranges: [[443, 443]] } },
    { checks: ["8"] },
    { exceptChecks: ["7"] },
    { severities: ["critical"] },
    { isSignedIn: false },
    { isPartial: true },
    { scannedAt: daysAgo(10) },
  ];
  await reportFindings(it.projectId, [], { coverage: blind.map((each) => ({ ...all, ...each })) });
  await reportFindings(it.projectId, [], { coverage: [all], source: "qualys" });
  expect(await it.read()).toEqual({ status: "Open" });

  const ports: Coverage["ports"] = { protocol: "tcp", ranges: [[440, 443]] };
  await reportFindings(it.projectId, [], { coverage: [{ ...all, ports, checks: ["7"] }] });
  expect(await it.read()).toEqual({ status: "Remediated" });
});

test("a scanner's own word closes just the finding that it names", async () => {
  const projectId = await scanningProject(tenant);
  await reportFindings(projectId, [{ title: "Gone" }, { title: "Here" }], { at: daysAgo(2) });
  const scan = await reportFindings(projectId, [
    { title: "Gone", isFixed: true },
    { title: "Gone before we knew", isFixed: true },
  ]);
  expect(scan.metadata).toMatchObject({ records: 2, fixed: 2, added: 0, covered: 0, merged: 0 });
  expect(await findingsOf(projectId, "title status")).toEqual(
    expect.arrayContaining([
      { title: "Gone", status: "Remediated" },
      { title: "Gone before we knew", status: "Remediated" },
      { title: "Here", status: "Open" },
    ]),
  );
});

test("an older report does not undo what a newer one says about a finding", async () => {
  const it = await withOneFinding({ severity: "low", solution: "New advice" });
  const older = { severity: "critical", solution: "Old advice", cvss3Score: 9.8 } as const;
  await reportFindings(it.projectId, [older], { at: daysAgo(20) });
  expect(await it.read("severity cvss3_score due_on vulnerability { solution }")).toEqual({
    severity: "low",
    cvss3_score: 9.8,
    due_on: day(-20 + 14),
    vulnerability: { solution: "New advice" },
  });
});

test("a bare Qualys detection keeps the description that another report gave", async () => {
  const projectId = await scanningProject(tenant);
  const report = (title: string, cves: string[], days: number) =>
    reportFindings(projectId, [{ checkId: "7", title, cves }], { at: daysAgo(days) });
  await report("Qualys QID 7", [], 3);
  await report("Log4j", ["CVE-2021-44228"], 5);
  await report("Qualys QID 7", [], 1);
  expect(await findingsOf(projectId, "title priority vulnerability { title }")).toEqual([
    { title: "Log4j", priority: 1, vulnerability: { title: "Log4j" } },
  ]);
});

describe("a person's change", () => {
  test.each([
    [{ status: "Mitigated" }, "give a reason and an end date"],
    [{ ...ACCEPTED, accepted_until: day(-1) }, "within the next year"],
    [{ ...ACCEPTED, accepted_until: day(367) }, "within the next year"],
    [{ ...ACCEPTED, accepted_reason: " " }, "accepted_reason_length"],
  ])("is refused for %j", async (set, problem) => {
    const it = await withOneFinding();
    await expect(it.set(set)).rejects.toThrow(problem);
  });

  test("is timed by the server, counted, audited, and closed to a board member", async () => {
    const it = await withOneFinding();
    await expect(it.set(ACCEPTED, board.api)).rejects.toMatchObject({ code: "validation-failed" });
    const { row } = await it.set({ ...ACCEPTED, updated_at: "2001-01-01" });
    expect(dayOf(`${row.updated_at}`)).toBe(day(0));
    await waitForJobs(it.projectId);
    const where = { project_id: { _eq: it.projectId } };
    expect(await customer.api.rows("finding_summary", where, "high accepted")).toEqual([
      { high: 0, accepted: 1 },
    ]);
    const audit = "select actor_id, new_values ->> 'status' as status from audit_entry";
    expect(await sql(`${audit} where entity_id = $1`, [row.id])).toEqual([
      { actor_id: customer.id, status: "Mitigated" },
    ]);
  });

  test("to Accepted survives a rescan, and even a fix that does not last", async () => {
    const it = await withOneFinding();
    await it.set(ACCEPTED);
    await it.seen(daysAgo(3));
    expect(await it.read()).toEqual({ status: "Mitigated" });
    await it.clean(daysAgo(2));
    expect(await it.read()).toEqual({ status: "Remediated" });
    await it.seen(daysAgo(1));
    expect(await it.read("status accepted_reason accepted_until accepted_by_name")).toEqual({
      ...ACCEPTED,
      accepted_by_name: customer.name,
    });
  });

  test("to Fixed stands against earlier scans, until a later one denies or confirms it", async () => {
    const it = await withOneFinding();
    await it.set({ status: "Remediated" });
    await it.seen(daysAgo(1));
    expect(await it.read("status fixed_in")).toEqual({ status: "Remediated", fixed_in: null });
    await it.seen();
    expect(await it.read()).toEqual({ status: "Open" });
    await it.set({ status: "Remediated" });
    const { number } = await it.clean();
    expect(await it.read("status fixed_in")).toEqual({ status: "Remediated", fixed_in: number });
  });

  test("to Open is not undone by the scan that had closed it", async () => {
    const it = await withOneFinding();
    await it.clean(daysAgo(2));
    await it.set({ status: "Open" });
    await it.clean(daysAgo(1));
    expect(await it.read()).toEqual({ status: "Open" });
  });
});

test("priority follows severity, the exploited list and the 14 days", async () => {
  const cases = [
    [{ severity: "low", cves: ["CVE-2021-44228"] }, 1, null],
    [{ severity: "high", fixReleasedOn: day(-15) }, 1, day(-1)],
    [{ severity: "high", fixReleasedOn: day(-14) }, 2, day(0)],
    [{ severity: "high", fixReleasedOn: day(-8) }, 2, day(6)],
    [{ severity: "high", fixReleasedOn: day(-7) }, 3, day(7)],
    [{ severity: "critical" }, 2, day(14)],
    [{ severity: "high", firstSeenAt: daysAgo(30) }, 1, day(-16)],
    [{ severity: "high", lacksFix: true }, 3, null],
    [{ severity: "medium", cvss3Score: 7 }, 3, day(14)],
    [{ severity: "medium", cvss3Score: 6.9, fixReleasedOn: day(-30) }, 4, null],
    [{ severity: "informational", cves: ["CVE-2000-0001"] }, 5, null],
  ] as const;
  const projectId = await scanningProject(tenant);
  await reportFindings(
    projectId,
    cases.map(([record], port) => ({ ...(record as object), port })),
  );
  const found = await findingsOf(projectId, "port priority due_on");
  expect(found.toSorted((a, b) => Number(a.port) - Number(b.port))).toEqual(
    cases.map(([, priority, due_on], port) => ({ port, priority, due_on })),
  );
  const where = { project_id: { _eq: projectId } };
  expect(
    await customer.api.rows("finding_summary", where, "known_exploited overdue due_soon"),
  ).toEqual([{ known_exploited: 1, overdue: 2, due_soon: 2 }]);
  expect(await customer.api.rows("attention_item", where, "summary urgency")).toEqual([
    { summary: "Fix 2 overdue findings", urgency: 1 },
  ]);
});
