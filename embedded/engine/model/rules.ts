import { postgresText } from "../catalog/column-values.ts";
import type { PgType } from "../catalog/pg-types.ts";
import { RequestError } from "../common/errors.ts";
import { isObject, type Json } from "../common/json.ts";
import { isSessionVariable } from "../common/session.ts";
import { refuse } from "../metadata/problems.ts";
import type { QualifiedName, RuleMetadata } from "../metadata/types.ts";
import { clientArguments } from "./computed-fields.ts";
import {
  allOf,
  ALWAYS,
  type Condition,
  literal,
  type Operand,
  type Subject,
} from "./conditions.ts";
import { COLUMN_OPERATORS, operandType, OPERATORS } from "./operators.ts";
import { columnOf, type Tables, trackedTable } from "./tables.ts";
import type { Table } from "./types.ts";

interface Place {
  table: Table;
  /** The table whose permission this is. */
  ruleTable: Table;
  tables: Tables;
}

/** Reads a permission's `filter` or `check`. */
export function parseRule(rule: RuleMetadata, table: Table, tables: Tables): Condition {
  const condition = parseCondition(rule as Json, { table, ruleTable: table, tables });
  return condition === ALWAYS ? ALWAYS : { kind: "rule", condition };
}

export function parseOperand(value: Json, type: PgType): Operand {
  if (typeof value === "string" && isSessionVariable(value)) {
    return { kind: "session", name: value.toLowerCase() };
  }
  try {
    return literal(postgresText(type, value, "$"));
  } catch (error) {
    if (error instanceof RequestError) refuse(error.message);
    throw error;
  }
}

function parseCondition(value: Json | undefined, place: Place): Condition {
  if (!isObject(value)) refuse(`expected an object in a rule, not ${JSON.stringify(value)}`);
  return allOf(Object.entries(value).map(([key, member]) => parseMember(key, member, place)));
}

function parseMember(key: string, value: Json, place: Place): Condition {
  if (key === "_and" || key === "_or") {
    if (!Array.isArray(value)) refuse(`${key} takes a list`);
    const conditions = value.map((item) => parseCondition(item, place));
    return key === "_and" ? allOf(conditions) : { kind: "or", conditions };
  }
  if (key === "_not") return { kind: "not", condition: parseCondition(value, place) };
  if (key === "_exists") return parseExists(value, place);

  const relationship = place.table.relationships.get(key);
  if (relationship) {
    const condition = parseCondition(value, { ...place, table: relationship.target });
    return { kind: "related", relationship, condition };
  }
  const subject = place.table.computedFields.get(key) ?? columnOf(place.table, key);
  if (subject.kind === "computed" && clientArguments(subject).length > 0) {
    refuse(`the computed field "${key}" takes arguments, so a rule cannot use it`);
  }
  const comparisons = Object.entries(isObject(value) ? value : { _eq: value });
  return allOf(
    comparisons.map(([name, operand]) => parseComparison(subject, name, operand, place)),
  );
}

function parseExists(value: Json, place: Place): Condition {
  if (!isObject(value) || !value._table || Object.keys(value).length !== 2) {
    refuse("_exists takes _table and _where");
  }
  const table = trackedTable(place.tables, value._table as QualifiedName);
  return { kind: "exists", table, condition: parseCondition(value._where, { ...place, table }) };
}

function parseComparison(subject: Subject, name: string, value: Json, place: Place): Condition {
  if (name === "_is_null") {
    if (typeof value !== "boolean") refuse("_is_null takes true or false");
    return { kind: "null", subject, isNull: value };
  }
  const columnOperator = COLUMN_OPERATORS.get(name);
  if (columnOperator) return parseColumnComparison(subject, columnOperator, value, place);

  const operator = OPERATORS.get(name) ?? refuse(`the operator ${name} is outside the subset`);
  if (!operator.appliesTo(subject.type)) refuse(`${name} does not apply to "${subject.name}"`);
  // Unlike a client's filter, a rule may test for null by equality.
  if (value === null && (name === "_eq" || name === "_neq")) {
    return { kind: "null", subject, isNull: name === "_eq" };
  }
  const hasSessionItem =
    Array.isArray(value) &&
    value.some((item) => typeof item === "string" && isSessionVariable(item));
  const operand =
    operator.takesList && hasSessionItem
      ? value.map((item) => parseOperand(item, operator.itemType(subject.type)))
      : parseOperand(value, operandType(operator, subject.type));
  if (operator.takesList && typeof value === "string" && !isSessionVariable(value)) {
    refuse(`${name} takes a list or a session variable`);
  }
  return { kind: "compare", subject, operator: name, operand };
}

function parseColumnComparison(subject: Subject, sql: string, path: Json, place: Place): Condition {
  const steps = Array.isArray(path) ? path : [path];
  const isOnRuleTable = steps[0] === "$";
  const [name, further] = isOnRuleTable ? steps.slice(1) : steps;
  if (typeof name !== "string" || further !== undefined) {
    refuse(`a column comparison takes a column or ["$", column], not ${JSON.stringify(path)}`);
  }
  const other = columnOf(isOnRuleTable ? place.ruleTable : place.table, name);
  if (other.type.sql !== subject.type.sql) {
    refuse(`"${subject.name}" and "${name}" have different types, so they cannot be compared`);
  }
  return { kind: "columns", subject, sql, other, isOnRuleTable };
}
