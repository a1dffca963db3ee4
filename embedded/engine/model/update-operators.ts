import { arrayOf, INTEGER, isJsonb, isNumeric, type PgType, TEXT } from "../catalog/pg-types.ts";

export interface UpdateOperator {
  appliesTo(type: PgType): boolean;
  /** Absent when the operand has the column's own type. */
  operandType?: PgType;
  /** The column's new value, as SQL. */
  sql(column: string, operand: string): string;
}

function removal(operandType: PgType, operator: string): UpdateOperator {
  return {
    appliesTo: isJsonb,
    operandType,
    sql: (column, operand) => `${column} ${operator} ${operand}`,
  };
}

export const UPDATE_OPERATORS = new Map<string, UpdateOperator>([
  ["_set", { appliesTo: () => true, sql: (_column, operand) => operand }],
  ["_inc", { appliesTo: isNumeric, sql: (column, operand) => `${column} + ${operand}` }],
  ["_append", { appliesTo: isJsonb, sql: (column, operand) => `${column} || ${operand}` }],
  ["_prepend", { appliesTo: isJsonb, sql: (column, operand) => `${operand} || ${column}` }],
  ["_delete_key", removal(TEXT, "-")],
  ["_delete_elem", removal(INTEGER, "-")],
  ["_delete_at_path", removal(arrayOf(TEXT), "#-")],
]);
