import { required } from "../common/errors.ts";
import type { Comparison, Condition } from "../model/conditions.ts";
import { operandType, OPERATORS } from "../model/operators.ts";
import type { Table } from "../model/types.ts";
import {
  columnSql,
  type Join,
  openTable,
  type Rows,
  subjectSql,
  type TableRows,
} from "./sources.ts";
import type { StatementBuilder } from "./statement.ts";

export interface Filtered {
  rows: TableRows;
  /** `from … where …` */
  clauses: string;
}

export function filteredTable(
  sql: StatementBuilder,
  table: Table,
  condition: Condition,
  join?: Join,
  ruleRows?: Rows,
): Filtered {
  const rows = openTable(sql, table, condition, join);
  const tests = [...joinTests(rows, join), conditionSql(sql, rows, condition, ruleRows)];
  return { rows, clauses: `from ${table.sql} ${rows.alias} where ${tests.join(" and ")}` };
}

function joinTests(rows: Rows, join: Join | undefined): string[] {
  if (!join) return [];
  return join.relationship.mapping.map(
    ({ from, to }) => `${columnSql(rows, to.name)} = ${columnSql(join.parent, from)}`,
  );
}

/** `ruleRows` is what `$` stands for in a permission's column comparison. */
export function conditionSql(
  sql: StatementBuilder,
  rows: Rows,
  condition: Condition,
  ruleRows = rows,
): string {
  switch (condition.kind) {
    case "and":
    case "or": {
      const tests = condition.conditions.map((inner) => conditionSql(sql, rows, inner, ruleRows));
      if (tests.length === 0) return condition.kind === "and" ? "true" : "false";
      return `(${tests.join(` ${condition.kind} `)})`;
    }
    case "not":
      return `(not ${conditionSql(sql, rows, condition.condition, ruleRows)})`;
    case "rule":
      return conditionSql(sql, rows, condition.condition, rows);
    case "null":
      return `(${subjectSql(sql, rows, condition.subject)} is ${condition.isNull ? "" : "not "}null)`;
    case "compare":
      return comparisonSql(sql, rows, condition);
    case "columns": {
      const other = columnSql(condition.isOnRuleTable ? ruleRows : rows, condition.other.name);
      return `(${subjectSql(sql, rows, condition.subject)} ${condition.sql} ${other})`;
    }
    case "related": {
      const { relationship } = condition;
      const join = { parent: rows, relationship };
      const inner = filteredTable(sql, relationship.target, condition.condition, join, ruleRows);
      return `exists (select ${inner.clauses})`;
    }
    case "exists": {
      const inner = filteredTable(sql, condition.table, condition.condition, undefined, ruleRows);
      return `exists (select ${inner.clauses})`;
    }
  }
}

function comparisonSql(sql: StatementBuilder, rows: Rows, comparison: Comparison): string {
  const { subject, operand } = comparison;
  const operator = required(OPERATORS.get(comparison.operator), "an operator");
  const itemType = operator.itemType(subject.type);
  const value = Array.isArray(operand)
    ? `array[${operand.map((item) => sql.bind(item, itemType)).join(", ")}]`
    : sql.bind(operand, operandType(operator, subject.type));
  return `(${subjectSql(sql, rows, subject)} ${operator.sql} (${value}))`;
}
