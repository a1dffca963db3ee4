import { type RawBuilder, sql } from "kysely";
import type { Context } from "#actions/common";
import type { Scan } from "../scans/scan.ts";
import type { PreparedBatch } from "./prepare-batch.ts";
import { seenAgain } from "./seen-again.ts";

/** Whether a JSON list of CVEs holds one that is being exploited. */
export function isExploited(cves: string): RawBuilder<boolean> {
  return sql`(${sql.ref(cves)} <> '[]' and exists (
    select from jsonb_array_elements_text(${sql.ref(cves)}) cve
    where (select true from known_exploited_vulnerability where id = cve)
  ))`;
}

function storeVulnerabilities(scan: Scan, rows: string): RawBuilder<unknown> {
  return sql`
    insert into vulnerability as kept (
      project_id, organisation_id, source, id, check_id, title, cwe_id, description, impact,
      solution, reference_urls, fix_id, described_at
    )
    select ${scan.project_id}, ${scan.organisation_id}, ${scan.source}, given.*
    from jsonb_to_recordset(${rows}) as given (
      id uuid, check_id text, title text, cwe_id integer, description text, impact text,
      solution text, reference_urls jsonb, fix_id uuid, described_at timestamptz
    )
    on conflict (id) do update set
      cwe_id = coalesce(excluded.cwe_id, kept.cwe_id),
      description = coalesce(excluded.description, kept.description),
      impact = coalesce(excluded.impact, kept.impact),
      solution = coalesce(excluded.solution, kept.solution),
      reference_urls = coalesce(nullif(excluded.reference_urls, '[]'), kept.reference_urls),
      fix_id = case when excluded.solution is null then kept.fix_id else excluded.fix_id end,
      described_at = excluded.described_at
    where excluded.described_at > kept.described_at`;
}

/** What a new finding takes straight from its record. */
const GIVEN = sql.raw(`
  id, vulnerability_id, asset, check_id, host, port, protocol, location, title, category, severity,
  cves, cvss3_score, cvss3_vector, evidence, signed_in, first_seen_at, last_seen_at,
  fix_released_on, lacks_fix, seen_in, known_exploited`);

/** MERGE is quicker than an upsert, and safe because a source's scans take turns. */
function storeFindings({ now, today }: Context, scan: Scan, rows: string): RawBuilder<unknown> {
  return sql`
    merge into finding kept
    using (
      select *, ${isExploited("cves")} as known_exploited,
        case when is_fixed then '[]' else ${`[${scan.number}]`}::jsonb end as seen_in
      from jsonb_to_recordset(${rows}) as given (
        id uuid, vulnerability_id uuid, asset text, check_id text, host text, port integer,
        protocol text, location text, title text, category text, severity finding_severity,
        cves jsonb, cvss3_score numeric, cvss3_vector text, evidence text, signed_in boolean,
        first_seen_at timestamptz, last_seen_at timestamptz, fix_released_on date, lacks_fix boolean,
        is_fixed boolean
      )
      offset 0 -- So that the list is searched once for each row, not at each mention.
    ) given on kept.id = given.id
    when matched and is_fixed is null then update set ${seenAgain(today)}
    when not matched then
      insert (${GIVEN}, project_id, organisation_id, source, updated_at, priority)
      values (
        ${GIVEN}, ${scan.project_id}, ${scan.organisation_id}, ${scan.source}, ${now},
        private.finding_priority(severity, known_exploited, private.fix_due_on(
          severity, cvss3_score, lacks_fix, fix_released_on, first_seen_at
        ) - ${today}::date)
      )`;
}

function storeCoverage(scan: Scan, rows: string): RawBuilder<unknown> {
  return sql`
    insert into private.scan_coverage (
      project_id, source, scan_number, id, asset, scanned_at, finding_id, protocol, ports,
      checks, except_checks, severities, signed_in
    )
    select ${scan.project_id}, ${scan.source}, ${scan.number}, given.*
    from jsonb_to_recordset(${rows}) as given (
      id uuid, asset text, scanned_at timestamptz, finding_id uuid, protocol text,
      ports int4multirange, checks text[], except_checks text[], severities text[], signed_in boolean
    )
    on conflict do nothing`;
}

export async function storeBatch(
  context: Context,
  scan: Scan,
  batch: PreparedBatch,
): Promise<void> {
  const { vulnerabilities, findings, coverage } = batch;
  if (vulnerabilities) await storeVulnerabilities(scan, vulnerabilities).execute(context.tx);
  if (findings) await storeFindings(context, scan, findings).execute(context.tx);
  if (coverage) await storeCoverage(scan, coverage).execute(context.tx);
}
