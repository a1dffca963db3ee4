import { sql } from "kysely";
import type { Database } from "#actions/common";
import type { Day } from "#domain/common";
import { type FindingStatus, PDF_LIMITS, SEVERITIES, type Severity } from "#domain/findings";
import type { Matching } from "./conditions.ts";
import { type Run, findingsIn } from "./lines.ts";
import type { Subject } from "./subject.ts";

export interface Totals {
  findings: number;
  hosts: number;
  open: number;
  accepted: number;
  /** These two count open findings. */
  exploited: number;
  overdue: number;
}

/** Findings that share a fix, or that are one issue in several places. */
export interface Group {
  id: string;
  title: string;
  solution: string | null;
  severity: Severity;
  findings: number;
  hosts: number;
  first_host: string;
  known_exploited: boolean;
  /** These two are the worst among its open findings. */
  priority: number | null;
  due_on: Day | null;
}

export interface Place {
  host: string;
  port: number | null;
  protocol: string | null;
  location: string | null;
  status: FindingStatus;
  fixed_in: number | null;
  due_on: Day | null;
  fix_released_on: Day | null;
  accepted_until: Day | null;
  cves: string[];
  cvss3_score: number | null;
}

export interface Issue extends Group {
  description: string | null;
  places: Place[];
}

export interface Report extends Subject {
  totals: Totals;
  bySeverity: Record<Severity, number>;
  fixes: Group[];
  issues: Issue[];
}

const WHILE_OPEN = sql`filter (where status = 'Open')`;

const GROUP_FIGURES = sql`
  count(*)::integer as findings, count(distinct host collate "C")::integer as hosts,
  min(host collate "C") as first_host, bool_or(known_exploited) as known_exploited,
  min(priority) ${WHILE_OPEN} as priority, min(due_on) ${WHILE_OPEN} as due_on`;

const MOST_PRESSING = sql`priority, known_exploited desc, severity desc, findings desc, due_on`;

async function readTotals(database: Database, where: Matching, today: Day): Promise<Totals> {
  const { rows } = await sql<Totals>`
    select
      count(*)::integer as findings, count(distinct host collate "C")::integer as hosts,
      (count(*) ${WHILE_OPEN})::integer as open,
      (count(*) filter (where status = 'Mitigated'))::integer as accepted,
      (count(*) filter (where status = 'Open' and known_exploited))::integer as exploited,
      (count(*) filter (where status = 'Open' and due_on < ${today}))::integer as overdue
    from finding where ${where}`.execute(database);
  return rows[0] as Totals;
}

/** An informational finding needs no fix, unless it is being exploited. */
async function readFixes(database: Database, where: Matching): Promise<Group[]> {
  const { rows } = await sql<Group>`
    select fix.*, worst.title, worst.solution
    from (
      select fix_id as id, max(severity) as severity, ${GROUP_FIGURES}
      from finding join vulnerability on vulnerability.id = vulnerability_id
      where ${where} and status = 'Open' and (severity > 'informational' or priority < 5)
      group by fix_id
      order by ${MOST_PRESSING}, fix_id limit ${PDF_LIMITS.fixes}
    ) fix
    join (
      select distinct on (fix_id) fix_id, title, solution
      from (
        select vulnerability_id, min(priority) as priority, max(severity) as severity
        from finding where ${where} and status = 'Open' group by vulnerability_id
      ) issue
      join vulnerability on vulnerability.id = vulnerability_id
      order by fix_id, priority, severity desc, title
    ) worst on worst.fix_id = fix.id
    order by ${MOST_PRESSING}, fix.id`.execute(database);
  return rows;
}

async function readIssues(database: Database, where: Matching): Promise<Issue[]> {
  const { rows } = await sql<Issue>`
    with issue as (
      select vulnerability_id as id, severity, ${GROUP_FIGURES}
      from finding where ${where} group by 1, 2
      order by severity desc, ${MOST_PRESSING}, 1 limit ${PDF_LIMITS.issues}
    ), ranked as (
      select finding.id, vulnerability_id, severity, row_number() over (
        partition by vulnerability_id, severity
        order by status, priority, due_on, host collate "C", port
      ) as position
      from finding
      where ${where} and (vulnerability_id, severity) in (select id, severity from issue)
    ), listed as (
      select ranked.vulnerability_id as id, ranked.severity, jsonb_agg(
        to_jsonb(finding) - 'evidence' - 'seen_in' order by position
      ) as places
      from ranked join finding using (id)
      where position <= ${PDF_LIMITS.placesPerIssue} group by 1, 2
    )
    select issue.*, places, title, description, solution
    from issue join listed using (id, severity) join vulnerability using (id)
    order by severity desc, ${MOST_PRESSING}, title`.execute(database);
  return rows;
}

/** The database does the counting and the choosing, so a report is small whatever it covers. */
export async function readReport(
  database: Database,
  where: Matching,
  { subject, runs }: { subject: Subject; runs: Run[] },
): Promise<Report> {
  const counts = SEVERITIES.map((severity) => [
    severity,
    findingsIn(runs.filter((run) => run.severity === severity)),
  ]);
  return {
    ...subject,
    totals: await readTotals(database, where, subject.today),
    bySeverity: Object.fromEntries(counts) as Report["bySeverity"],
    fixes: await readFixes(database, where),
    issues: await readIssues(database, where),
  };
}
