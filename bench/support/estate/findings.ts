import { sqlOne } from "../../../tests/support/database.ts";
import { bulkSql, withoutIndexes } from "./bulk.ts";

const CHECKS = 60;

/** Projects that have been scanned. An internal network has eight times the findings of the others. */
const SCANNED = `
  select project.id, project.organisation_id,
    case when project_type_id like '%-internal-%' then 8 else 1 end as weight
  from project join finding_summary on project_id = project.id
  where project_type_id like 'vulnerability-scanning-%'`;

const ADD_VULNERABILITIES = `
  insert into vulnerability (
    id, project_id, organisation_id, source, check_id, title, description, solution, fix_id,
    described_at
  )
  select md5(id || ' check ' || n)::uuid, id, organisation_id, 'nessus', n,
    'Outdated package ' || n, 'The installed version has known flaws.', 'Update package ' || n / 3,
    md5(id || ' fix ' || n / 3)::uuid, now()
  from (${SCANNED}) project, generate_series(0, ${CHECKS - 1}) n`;

/** One in five is fixed. Ids count up, which spares the primary key a million random writes. */
const addFindingsSql = (perWeight: number): string => `
  insert into finding (
    id, project_id, organisation_id, vulnerability_id, source, asset, host, check_id, port, protocol,
    title, category, severity, priority, cves, evidence, first_seen_at, last_seen_at, status, fixed_at
  )
  select
    lpad(to_hex(id::bigint * 1000000 + n), 32, '0')::uuid, id, organisation_id,
    md5(id || ' check ' || kind)::uuid, 'nessus', host, host, kind, 443, 'tcp',
    'Outdated package ' || kind, 'General',
    ('{critical,high,high,medium,medium,medium,low,low,informational,informational}'
      ::finding_severity[])[kind % 10 + 1],
    ('{2,3,3,4,4,4,5,5,5,5}'::integer[])[kind % 10 + 1],
    jsonb_build_array('CVE-2024-' || 1000 + kind), 'Installed version: 1.' || kind,
    now() - make_interval(days => n % 13), now(),
    case when n % 25 < 5 then 'Remediated' else 'Open' end::finding_status,
    case when n % 25 < 5 then now() end
  from (${SCANNED} order by 1) project
  cross join lateral generate_series(0, weight * ${perWeight} - 1) n
  cross join lateral (
    select (n + n / ${CHECKS}) % ${CHECKS} as kind, '10.0.0.' || n / ${CHECKS} as host
  ) place`;

const RECOUNT = `
  update finding_summary summary
  set (critical, high, medium, low, informational, hosts, fixed, earliest_due_on) = (
    select
      count(*) filter (where status = 'Open' and severity = 'critical'),
      count(*) filter (where status = 'Open' and severity = 'high'),
      count(*) filter (where status = 'Open' and severity = 'medium'),
      count(*) filter (where status = 'Open' and severity = 'low'),
      count(*) filter (where status = 'Open' and severity = 'informational'),
      (count(*) + ${CHECKS - 1}) / ${CHECKS},
      count(*) filter (where status = 'Remediated'),
      min(due_on) filter (where status = 'Open')
    from finding where project_id = summary.project_id
  )
  where project_id in (select id from (${SCANNED}) project)`;

/** Adds findings to the scanned projects until there are at least `total`. */
export async function addFindings(total: number): Promise<void> {
  const { weight, present } = await sqlOne<{ weight: number; present: number }>(
    `select sum(weight)::integer as weight, (select count(*)::integer from finding) as present
     from (${SCANNED}) project`,
  );
  const perWeight = Math.ceil((total - present) / weight);
  await Promise.all([
    withoutIndexes("vulnerability", () => bulkSql(ADD_VULNERABILITIES)),
    withoutIndexes("finding", () => bulkSql(addFindingsSql(perWeight))),
  ]);
  await bulkSql(RECOUNT);
}
