import { arrayOf, isJsonb, isString, type PgType, TEXT } from "../catalog/pg-types.ts";

export interface Operator {
  /** The SQL between the column and the bracketed operand. */
  sql: string;
  appliesTo(type: PgType): boolean;
  /** The type of the operand, or of each of its items when it is a list. */
  itemType(type: PgType): PgType;
  takesList: boolean;
}

const anyType = (): boolean => true;
const notArray = (type: PgType): boolean => !type.element;
const isContainer = (type: PgType): boolean => isJsonb(type) || type.element !== undefined;
const sameType = (type: PgType): PgType => type;
const textType = (): PgType => TEXT;
// Cast to char(n), a pattern would lose its trailing spaces.
const patternType = (type: PgType): PgType => (type.name === "citext" ? type : TEXT);

function single(sql: string, appliesTo: Operator["appliesTo"], itemType = sameType): Operator {
  return { sql, appliesTo, itemType, takesList: false };
}

function many(sql: string, appliesTo: Operator["appliesTo"], itemType = sameType): Operator {
  return { sql, appliesTo, itemType, takesList: true };
}

/** The comparisons shared by permissions and client filters. */
export const OPERATORS = new Map<string, Operator>([
  ["_eq", single("=", anyType)],
  ["_neq", single("<>", anyType)],
  ["_gt", single(">", anyType)],
  ["_gte", single(">=", anyType)],
  ["_lt", single("<", anyType)],
  ["_lte", single("<=", anyType)],
  ["_in", many("= any", notArray)],
  ["_nin", many("<> all", notArray)],
  ["_like", single("like", isString, patternType)],
  ["_nlike", single("not like", isString, patternType)],
  ["_ilike", single("ilike", isString, patternType)],
  ["_nilike", single("not ilike", isString, patternType)],
  ["_contains", single("@>", isContainer)],
  ["_contained_in", single("<@", isContainer)],
  ["_has_key", single("?", isJsonb, textType)],
  ["_has_keys_any", many("?|", isJsonb, textType)],
  ["_has_keys_all", many("?&", isJsonb, textType)],
]);

/** Comparisons between two columns, which only permissions may use. */
export const COLUMN_OPERATORS = new Map([
  ["_ceq", "="],
  ["_cne", "<>"],
  ["_cneq", "<>"],
  ["_cgt", ">"],
  ["_cgte", ">="],
  ["_clt", "<"],
  ["_clte", "<="],
]);

export function operandType(operator: Operator, subjectType: PgType): PgType {
  const itemType = operator.itemType(subjectType);
  return operator.takesList ? arrayOf(itemType) : itemType;
}

/** The values of `order_by`, as SQL. */
export const DIRECTIONS = new Map([
  ["asc", "asc nulls last"],
  ["asc_nulls_first", "asc nulls first"],
  ["asc_nulls_last", "asc nulls last"],
  ["desc", "desc nulls first"],
  ["desc_nulls_first", "desc nulls first"],
  ["desc_nulls_last", "desc nulls last"],
]);
