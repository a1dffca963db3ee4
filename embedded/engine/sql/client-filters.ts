import { arrayLiteral } from "../catalog/column-values.ts";
import { required } from "../common/errors.ts";
import { type Json, listOf, objectOf, stringsOf } from "../common/json.ts";
import { allOf, type Condition, literal, type Subject } from "../model/conditions.ts";
import type { Table } from "../model/types.ts";
import { selectFilter, subjectOf } from "./sources.ts";
import type { StatementBuilder } from "./statement.ts";

/** The condition that a validated `where` argument stands for. */
export function whereCondition(sql: StatementBuilder, table: Table, where?: Json): Condition {
  const members = Object.entries(objectOf(where));
  return allOf(members.map(([name, value]) => memberCondition(sql, table, name, value)));
}

export function keyCondition(table: Table, key: Json | undefined): Condition {
  const values = objectOf(key);
  return allOf(
    table.primaryKey.map((column) => comparison(column, "_eq", values[column.name] ?? null)),
  );
}

function memberCondition(
  sql: StatementBuilder,
  table: Table,
  name: string,
  value: Json,
): Condition {
  if (name === "_and" || name === "_or") {
    const conditions = listOf(value).map((item) => whereCondition(sql, table, item));
    return name === "_and" ? allOf(conditions) : { kind: "or", conditions };
  }
  if (name === "_not") return { kind: "not", condition: whereCondition(sql, table, value) };

  const relationship = table.relationships.get(name);
  if (relationship) {
    const { target } = relationship;
    // Without the target's own filter, a client could probe rows that it may not read.
    const condition = allOf([selectFilter(sql, target), whereCondition(sql, target, value)]);
    return { kind: "related", relationship, condition };
  }
  const subject = required(subjectOf(table, name), `the field ${name}`);
  const tests = Object.entries(objectOf(value));
  return allOf(tests.map(([operator, operand]) => comparison(subject, operator, operand)));
}

function comparison(subject: Subject, operator: string, value: Json): Condition {
  if (operator === "_is_null") return { kind: "null", subject, isNull: value === true };
  const text = Array.isArray(value) ? arrayLiteral(stringsOf(value)) : (value as string | null);
  return { kind: "compare", subject, operator, operand: literal(text) };
}
