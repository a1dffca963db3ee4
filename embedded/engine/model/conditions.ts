import type { Column, ComputedField, Relationship, Table } from "./types.ts";

/** A value in Postgres's text form, known now or taken from the session at each request. */
export type Operand = { kind: "literal"; text: string | null } | { kind: "session"; name: string };

export type Subject = Column | ComputedField;

export interface Comparison {
  kind: "compare";
  subject: Subject;
  operator: string;
  /** A list is an array whose items a permission gives one by one. */
  operand: Operand | Operand[];
}

/** A test on a row, whether it comes from a permission or from a client's `where`. */
export type Condition =
  | Comparison
  | { kind: "and" | "or"; conditions: Condition[] }
  | { kind: "not"; condition: Condition }
  | { kind: "null"; subject: Subject; isNull: boolean }
  | { kind: "columns"; subject: Subject; sql: string; other: Column; isOnRuleTable: boolean }
  | { kind: "related"; relationship: Relationship; condition: Condition }
  | { kind: "exists"; table: Table; condition: Condition }
  /** A whole permission rule: inside it, `$` means the row to which it is applied. */
  | { kind: "rule"; condition: Condition };

export const ALWAYS: Condition = { kind: "and", conditions: [] };

export function allOf(conditions: Condition[]): Condition {
  const [first, ...others] = conditions.filter((condition) => condition !== ALWAYS);
  if (!first) return ALWAYS;
  return others.length === 0 ? first : { kind: "and", conditions: [first, ...others] };
}

export function literal(text: string | null): Operand {
  return { kind: "literal", text };
}
