import { parse } from "csv-parse/sync";
import { readSheet } from "read-excel-file/node";
import { describe, expect, test } from "vitest";
import { dayOf, plusDays } from "#domain/common";
import {
  type ExportFormat,
  type FindingFilter,
  MOST_CHANGED_AT_ONCE,
  MOST_IN_WORKBOOK,
  TOO_MANY_FOR_WORKBOOK,
  exportPath,
  findingsWhere,
  summaryFigures,
} from "#domain/findings";
import { sql, sqlOne } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { createTenant } from "../support/tenants.ts";
import { waitForJobs } from "../support/waiting.ts";

const tenant = await createTenant();
const { api } = tenant.customer;
const today = dayOf(new Date());
const FORMULA = '=HYPERLINK("x","100% é")';

const fetchExport = (projectId: number, format: ExportFormat, filter: FindingFilter = {}) =>
  api.fetch(exportPath(projectId, format, filter));

async function csvOf(projectId: number, filter?: FindingFilter) {
  const text = await (await fetchExport(projectId, "csv", filter)).text();
  return parse<Record<string, string>>(text, { columns: true, bom: true });
}

async function sheetOf(projectId: number, filter?: FindingFilter) {
  const response = await fetchExport(projectId, "xlsx", filter);
  return (await readSheet(Buffer.from(await response.arrayBuffer()))).slice(1);
}

function change(where: object, set: object) {
  const query = `mutation ($where: finding_bool_exp!, $set: finding_set_input!) {
    update_finding(where: $where, _set: $set) { affected_rows }
  }`;
  return api.graphql(query, { where, set });
}

describe("filters", async () => {
  const projectId = await scanningProject(tenant);
  const late = { title: "Late", fixReleasedOn: plusDays(today, -15), solution: "Upgrade it." };
  await reportFindings(projectId, [late, { title: "Gone", fixReleasedOn: "2020-01-01" }]);
  const second = [
    late,
    { title: "Last day", fixReleasedOn: plusDays(today, -14), solution: "Upgrade it." },
    { title: "A week", fixReleasedOn: plusDays(today, -7), cves: ["CVE-2020-11111"] },
    { title: FORMULA, severity: "low" as const, host: "shop.example", location: "GET /a_b" },
    { title: "Accepted", severity: "medium" as const },
    { title: "Marked", severity: "medium" as const },
  ];
  await reportFindings(projectId, second, { coverage: ["192.0.2.10"] });
  const titled = (title: string) => ({ project_id: { _eq: projectId }, title: { _eq: title } });
  const acceptance = { accepted_reason: "Behind the VPN", accepted_until: today };
  await change(titled("Accepted"), { status: "Mitigated", ...acceptance });
  await change(titled("Marked"), { status: "Remediated" });
  await waitForJobs(projectId);
  await sql("update finding set known_exploited = true where project_id = $1 and title = 'Late'", [
    projectId,
  ]);
  const { first, last, fix } = await sqlOne<Record<string, string>>(
    `select min(number)::text as first, max(number)::text as last,
       (select fix_id from vulnerability where project_id = $1 and title = 'Late') as fix
     from project_scans where project_id = $1`,
    [projectId],
  );
  const summary = await sqlOne<Record<string, number>>(
    "select * from finding_summary where project_id = $1",
    [projectId],
  );

  const open = ["Late", "Last day", "A week", FORMULA];
  test.each<[FindingFilter, string[]]>([
    [{}, open],
    [{ status: "all" }, [...open, "Accepted", "Gone", "Marked"]],
    [{ status: "accepted" }, ["Accepted"]],
    [{ status: "fixed" }, ["Gone", "Marked"]],
    [{ status: "fixed", severity: "medium" }, ["Marked"]],
    [{ status: "all", confirmed: "no" }, ["Marked"]],
    [{ status: "all", confirmed: "yes", fixedIn: last }, ["Gone"]],
    [{ severity: "medium,low" }, [FORMULA]],
    [{ priority: "2" }, ["Last day"]],
    [{ exploited: "yes" }, ["Late"]],
    [{ status: "all", due: "overdue" }, ["Late"]],
    [{ due: "soon" }, ["Last day"]],
    [{ host: "192.0.2.1,shop.example" }, [FORMULA]],
    [{ source: "zap" }, []],
    [{ fix }, ["Late", "Last day"]],
    [{ status: "all", seenIn: first, notSeenIn: last }, ["Gone"]],
    [{ status: "all", seenIn: `${first},${last}` }, ["Late"]],
    [{ search: "LA" }, ["Late", "Last day"]],
    [{ search: "%" }, [FORMULA]],
    [{ search: "_" }, [FORMULA]],
    [{ search: "cve-2020-11111" }, ["A week"]],
  ])("the page, its count and its export agree on %j", async (filter, titles) => {
    const where = findingsWhere(projectId, filter, today);
    const listed = await api.rows<{ title: string }>("finding", where, "title");
    expect(listed.map(({ title }) => title).sort()).toEqual(titles.toSorted());
    expect((await csvOf(projectId, filter)).map((row) => row.Finding)).toEqual(
      titles.map((title) => (title === FORMULA ? `'${title}` : title)),
    );
    const counted = summaryFigures(filter)?.reduce((sum, name) => sum + Number(summary[name]), 0);
    expect(counted ?? titles.length).toBe(titles.length);
  });

  test("a workbook holds a scanner's formula as text", async () => {
    const [row] = await sheetOf(projectId, { severity: "low" });
    expect(row?.slice(0, 4)).toEqual([FORMULA, "Low", "When convenient", "Open"]);
  });

  test("an export is in the audit trail, with who took what", async () => {
    const response = await fetchExport(projectId, "pdf", { status: "all" });
    expect(await response.text()).toMatch(/^%PDF/);
    const entries = await sql(
      `select actor_id, new_values from audit_entry
       where operation = 'export' and entity_id = $1 and new_values ->> 'format' = 'pdf'`,
      [projectId],
    );
    const new_values = { format: "pdf", findings: 7, filters: "Any status" };
    expect(entries).toEqual([{ actor_id: tenant.customer.id, new_values }]);
  });

  test.each([
    ["severity=dire", "severity: Use one or more of"],
    ["search=%00", "search: Remove the null character"],
    ["seenIn=1&seenIn=2", "seenIn: This is the wrong type"],
  ])("an export refuses %s", async (query, message) => {
    const response = await api.fetch(`/api/projects/${projectId}/findings.csv?${query}`);
    expect([response.status, (await response.json()).message]).toEqual([
      400,
      expect.stringContaining(message),
    ]);
  });
});

describe("a large project", async () => {
  const projectId = await scanningProject(tenant);
  await reportFindings(projectId, [{ title: "Copied" }]);
  await waitForJobs(projectId);
  // 600 with deadlines, 600 with none, and the rest of low severity.
  await sql(
    `insert into finding (
       id, project_id, organisation_id, vulnerability_id, source, asset, check_id, host, title,
       severity, priority, first_seen_at, last_seen_at, lacks_fix
     )
     select gen_random_uuid(), project_id, organisation_id, vulnerability_id, source, asset,
       check_id, 'host-' || n, title, case when n < 1200 then severity else 'low' end, priority,
       now() - n % 3 * interval '1 day', now(), n >= 600
     from finding, generate_series(1, $2) n where project_id = $1`,
    [projectId, MOST_IN_WORKBOOK],
  );

  test("is exported in batches, with each finding once and in order", async () => {
    const rows = await csvOf(projectId, { severity: "high" });
    expect([rows.length, new Set(rows.map(({ Id }) => Id)).size]).toEqual([1200, 1200]);
    const deadlines = rows.map((row) => row["Due by"] || "none");
    expect(deadlines).toEqual(deadlines.toSorted());
  });

  test("has its workbook written on another thread", async () => {
    const host = Array.from({ length: 201 }, (_, index) => `host-${index + 1}`).join(",");
    expect(await sheetOf(projectId, { host })).toHaveLength(201);
  });

  test("is refused as a workbook past the limit", async () => {
    const response = await fetchExport(projectId, "xlsx");
    expect((await response.json()).message).toBe(TOO_MANY_FOR_WORKBOOK);
  });

  test("cannot all be changed at once", async () => {
    const limit = `At most ${MOST_CHANGED_AT_ONCE.toLocaleString("en-GB")} findings`;
    await expect(change(findingsWhere(projectId, {}, today), { status: "Open" })).rejects.toThrow(
      limit,
    );
  });
});

test("a change to several findings is counted once", async () => {
  const projectId = await scanningProject(tenant, "web");
  const summary = async () => {
    await waitForJobs(projectId);
    const query = "select revision, fixed from finding_summary where project_id = $1";
    return sqlOne<{ revision: number }>(query, [projectId]);
  };
  await reportFindings(projectId, [{ title: "One" }, { title: "Two" }, { title: "Three" }]);
  const { revision } = await summary();
  await change(findingsWhere(projectId, {}, today), { status: "Remediated" });
  expect(await summary()).toEqual({ revision: revision + 1, fixed: 3 });
});
