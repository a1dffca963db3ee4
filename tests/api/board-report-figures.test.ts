import { expect, test } from "vitest";
import { loadBoardFacts, renderBoardReport } from "#actions/board-report";
import { DEFAULT_PDF_BRAND, transact } from "#actions/common";
import { sql } from "../support/database.ts";
import { reportFindings, scanningProject } from "../support/findings.ts";
import { drawnLines } from "../support/pdf-lines.ts";
import { borrowedRuntime } from "../support/service.ts";
import { startProject } from "../support/subscriptions.ts";
import { createTenant } from "../support/tenants.ts";

// October 2025 begins in summer time and ends in winter time.
const SEPTEMBERS_LAST = "2025-09-30T22:59:59Z";
const OCTOBERS_FIRST = "2025-09-30T23:00:00Z";
const OCTOBERS_LAST = "2025-10-31T23:59:59Z";
const NOVEMBERS_FIRST = "2025-11-01T00:00:00Z";
const EDGES = [SEPTEMBERS_LAST, OCTOBERS_FIRST, OCTOBERS_LAST, NOVEMBERS_FIRST];

const tenant = await createTenant();
const { client, customer, board, partnerAdmin, sales } = tenant;
const projectId = await scanningProject(tenant);
const runtime = borrowedRuntime();

async function textOf(month = "2025-10", now = new Date()) {
  const { facts, today } = await transact(runtime, { cause: "test", now }, async (context) => ({
    facts: await loadBoardFacts(context, client.id, month),
    today: context.today,
  }));
  const made = { firmName: "Gatehouse", today };
  return (await drawnLines(() => renderBoardReport(facts, DEFAULT_PDF_BRAND, made))).text;
}

const hold = (handle: string) =>
  sql(
    `insert into customer_subscription (organisation_id, m_product_handle, sub_start_date)
     values ($1, $2, '2025-01-01')`,
    [client.id, handle],
  );

function scan(at: string, ...titles: string[]) {
  const records = titles.map((title) => ({ title }));
  return reportFindings(projectId, records, { at: new Date(at), coverage: ["192.0.2.10"] });
}

test("findings count in the London month of their scan, whatever has happened since", async () => {
  await scan(SEPTEMBERS_LAST, "Old and fixed", "Old and kept");
  await scan(OCTOBERS_FIRST, "Old and kept", "Early");
  await scan(OCTOBERS_LAST, "Old and kept", "Early", "Late");
  await scan(NOVEMBERS_FIRST, "Too late", "Old and fixed");
  const text = await textOf();
  expect(text).toContain("Unfixed findings rose from 2 to 3: 2 opened and 1 fixed.");
  expect(text).toContain("3 weaknesses unfixed: 3 critical or high, and 2 overdue.");
  expect(text).toContain("Early ▲ High 01/10/2025");
  expect(text).not.toMatch(/Too late|Old and fixed/);
  expect(await textOf("2025-11")).toContain("fell from 3 to 2: 2 opened and 3 fixed.");

  // March 2026 begins in winter time and ends in summer time.
  await scan("2026-03-31T22:59:59Z", "Too late");
  await scan("2026-03-31T23:00:00Z");
  expect(await textOf("2026-03")).toContain("fell from 2 to 1: 0 opened and 1 fixed.");
});

test("a certificate stands as it did then, and readiness as its last day ended", async () => {
  await sql(
    `with certified as (
       insert into certificate
         (organisation_id, level, scope, official_number, issued_on, expires_on, revoked_at)
       values ($1, 'Cyber Essentials', 'All', 'CE-1', '2025-10-31', '2026-10-31', $2),
         ($1, 'Cyber Essentials Plus', 'All', 'CE-2', '2025-11-01', '2026-11-01', null)
     )
     insert into readiness_day (organisation_id, day, status, firewalls, secure_configuration,
       security_updates, user_access, malware_protection)
     select $1, day::date, status, status, 'pass', 'pass', 'pass', 'pass' from (
       values ('2025-09-30', 'pass'), ('2025-10-31', 'fail'), ('2025-11-01', 'at-risk')
     ) as recorded (day, status)`,
    [client.id, NOVEMBERS_FIRST],
  );
  const text = await textOf();
  expect(text).toContain("✓ Certified Cyber Essentials expires on 31/10/2026.");
  expect(text).not.toContain("CE-2");
  expect(text).toContain("Readiness went from “pass” to “fail”.");
  expect(text).toContain("Fail: 1 day · Not recorded: 30 days");
  expect(await textOf("2025-11")).toContain("Cyber Essentials was revoked on 01/11/2025.");
});

test("a score counts from its release, and a tester's draft never does", async () => {
  const pen = { organisationId: client.id, projectTypeId: "penetration-testing", name: "Shop" };
  await sql(
    `with draft as (
       insert into pen_finding
         (project_id, organisation_id, position, title, finding_type, severity, created_at)
       values ($3, $1, 1, 'Unreleased', 'external', 'critical', $4)
     )
     insert into security_result
       (project_id, organisation_id, edition, score, max_score, band, summary, scored_at)
     values ($2, $1, 'freemium', 200, 500, 'high', '[]', $4),
       ($3, $1, 'freemium', 450, 500, 'low', '[]', $5)`,
    [
      client.id,
      projectId,
      (await startProject(partnerAdmin, pen)).projectId,
      OCTOBERS_LAST,
      NOVEMBERS_FIRST,
    ],
  );
  const text = await textOf();
  expect(text).toContain("200 out of 500 (40%), self-declared on 31/10/2025.");
  expect(text).not.toMatch(/450|Unreleased/);
});

test("monitoring says when it is unconnected or silent, and then counts incidents", async () => {
  await hold("edr");
  expect(await textOf()).toContain("? Not connected");
  await sql(
    `insert into mdr_source (organisation_id, kind, name, created_at, listening_since, last_heard_at)
     values ($1, 'wazuh', 'Head office', '2025-09-01', '2025-09-01', now())`,
    [client.id],
  );
  expect(await textOf()).toContain("? Silent No alert of any kind arrived.");

  // Each is resolved at the next edge.
  await sql(
    `insert into mdr_incident (organisation_id, title, severity, first_alert_at, last_alert_at,
       created_at, status, resolution, resolved_at)
     select $1, 'Edge ' || place, 'high', at, at, at, 'resolved', 'true-positive',
       coalesce(lead(at) over (order by at), at)
     from unnest($2::timestamptz[]) with ordinality as edge (at, place)`,
    [client.id, EDGES],
  );
  const text = await textOf();
  expect(text).toContain("2 incidents opened, 2 confirmed as malicious, and 1 still open.");
  expect(text).toContain("against 1 the month before");
  expect(text).toContain("Edge 3 ▲ High 31/10/2025 Still open.");
  expect(text).not.toContain("Edge 4");
});

test("training counts passes by their time, and names nobody", async () => {
  await hold("training");
  await sql(
    `insert into training_enrolment (organisation_id, user_id, course_id, course_version_id, due_on,
       repeats_yearly, enrolled_at, lessons_done, passed_at, score, next_due_on)
     select $1, person, course_id, id, '2025-10-30', false, '2025-09-01', 1, at, 90, '2099-01-01'
     from unnest($2::uuid[], $3::timestamptz[]) as pass (person, at),
       (select id, course_id from course_version where is_shipped limit 1) course`,
    [client.id, [customer.id, board.id, partnerAdmin.id, sales.id], EDGES],
  );
  const text = await textOf();
  expect(text).toContain("3 of 4 courses passed (75%), across 4 people. 1 person missed");
  expect(text).toContain("passed 2 training courses. Training completion went from 25% to 75%.");
  expect(text).not.toContain(sales.name);
});

test("a report that is drawn late says what one drawn on the first said", async () => {
  const figures = (text: string) => text.replace(/About these figures.*not a certificate/, "");
  const onTime = await textOf("2025-10", new Date(NOVEMBERS_FIRST));
  expect(figures(await textOf())).toBe(figures(onTime));
});
