import {
  type Filter,
  ORGANISATION_ID,
  REACH,
  type TablePolicy,
  USER_ID,
} from "../../hasura/policy/kit/index.ts";

const COMPARISONS: Record<string, string> = { _eq: "=", _neq: "<>", _in: "in", _nin: "not in" };

/** The session of a member of the organisation `:id` who has nothing of their own in it. */
const SESSION: Record<string, string> = {
  [USER_ID]: "'00000000-0000-0000-0000-000000000000'",
  [ORGANISATION_ID]: ":id",
  [REACH]:
    "(select :id union all select client_organisation_id from organisation_relation " +
    "where partner_organisation_id = :id)",
};

function valueSql(value: unknown): string {
  if (Array.isArray(value)) return `(${value.map(valueSql).join(", ")})`;
  const text = String(value);
  return SESSION[text] ?? `'${text.replaceAll("'", "''")}'`;
}

function comparisonSql(column: string, operator: string, value: unknown): string {
  if (operator === "_is_null") return `${column} is ${value ? "" : "not "}null`;
  const sign = COMPARISONS[operator];
  if (!sign) throw new Error(`cli/codegen/filter-sql.ts does not know the operator ${operator}.`);
  return `${column} ${sign} ${valueSql(value)}`;
}

/** A permission's row filter as a SQL condition on the alias `t0`. */
export function filterSql(tables: TablePolicy[], table: string, filter: Filter, depth = 0): string {
  const alias = `t${depth}`;
  const relationships = tables.find(({ name }) => name === table)?.relationships ?? {};

  const conditions = Object.entries(filter).flatMap(([key, value]) => {
    if (key === "_and" || key === "_or") {
      const parts = (value as Filter[]).map((part) => filterSql(tables, table, part, depth));
      return `(${parts.join(key === "_and" ? " and " : " or ")})`;
    }
    const relationship = relationships[key];
    if (!relationship) {
      return Object.entries(value as Filter).map(([operator, operand]) =>
        comparisonSql(`${alias}."${key}"`, operator, operand),
      );
    }
    const inner = `t${depth + 1}`;
    const joins = Object.entries(relationship.mapping).map(
      ([from, to]) => `${inner}."${to}" = ${alias}."${from}"`,
    );
    const nested = filterSql(tables, relationship.table, value as Filter, depth + 1);
    const where = [...joins, nested].join(" and ");
    return `exists (select from "${relationship.table}" ${inner} where ${where})`;
  });
  return conditions.length > 1 ? `(${conditions.join(" and ")})` : (conditions[0] ?? "true");
}
