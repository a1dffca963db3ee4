import { EXPORTED_AS, type ExportRole } from "#domain/organisation-data";
import type { Policy } from "../../hasura/policy/index.ts";
import type { TablePolicy } from "../../hasura/policy/kit/index.ts";
import type { Catalogue } from "./catalogue.ts";
import { filterSql } from "./filter-sql.ts";

/** Columns that a role may read on a page, but that open something for whoever holds them. */
const SECRET_COLUMN = /(^|_)(token|hash|password|secret)$|^(checkout|invoice|meeting)_url$/;
const SECRETS_BY_TABLE: Record<string, string[]> = { webhook_endpoint: ["url"] };

const OWN_QUOTE = `t0.organisation_id = :id
  or t0.quote_id in (select id from quote where organisation_id = :id)`;

/** Which rows are the organisation's, where `organisation_id` does not say. Null for none. */
const OWN_ROWS: Record<string, string | null> = {
  organisation: "t0.id = :id",
  organisation_relation: "t0.partner_organisation_id = :id",
  user: "t0.id in (select user_id from membership where organisation_id = :id)",
  quote: ":id in (t0.organisation_id, t0.client_organisation_id)",
  quote_product: OWN_QUOTE,
  quote_event: OWN_QUOTE,
  // Nobody's own, but its answers mean little without them.
  question: `t0.id in (
    select question_id from ce_project_answer where organisation_id = :id
    union select question_id from security_assessment_answer where organisation_id = :id)`,
};

function ownRows({ name, shared }: TablePolicy, { columns }: Catalogue): string | null {
  const listed = OWN_ROWS[name];
  if (listed !== undefined) return listed?.replace(/\s+/g, " ") ?? null;
  if (columns.some((column) => column.table === name && column.name === "organisation_id")) {
    return "t0.organisation_id = :id";
  }
  if (shared) return null;
  throw new Error(`Say in cli/codegen/export-queries.ts whose the rows of ${name} are.`);
}

function queriesFor(role: ExportRole, policy: Policy, catalogue: Catalogue): [string, string][] {
  return policy.tables.flatMap((table): [string, string][] => {
    const grant = table.select.find(({ roles }) => roles.includes(role));
    const owned = grant && ownRows(table, catalogue);
    if (!owned) return [];
    const columns = grant.columnNames
      .filter((name) => !SECRET_COLUMN.test(name) && !SECRETS_BY_TABLE[table.name]?.includes(name))
      .map((name) => `"${name}"`);
    const permitted = filterSql(policy.tables, table.name, grant.filterFor(role));
    const where = `(${owned}) and ${permitted}`;
    return [[table.name, `select ${columns.join(", ")} from "${table.name}" t0 where ${where}`]];
  });
}

/** An export's queries are the policy's permissions, so that it can show no more than a page. */
export function exportQueries(policy: Policy, catalogue: Catalogue): string {
  const byRole = Object.values(EXPORTED_AS).map((role): [ExportRole, object] => [
    role,
    Object.fromEntries(queriesFor(role, policy, catalogue)),
  ]);
  return [
    "// Generated from hasura/policy by `npm run codegen`. Do not edit.",
    'import type { ExportRole } from "#domain/organisation-data";',
    "",
    "/** For each role and table, the rows of the organisation `:id` that the role can read. */",
    "export const EXPORT_QUERIES: Record<ExportRole, Record<string, string>> = " +
      `${JSON.stringify(Object.fromEntries(byRole), null, 2)};\n`,
  ].join("\n");
}
