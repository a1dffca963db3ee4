import type { Condition, Operand } from "../model/conditions.ts";
import type { Column, Relationship } from "../model/types.ts";

/**
 * Something that every row which matters to a read must satisfy, in terms of column values alone.
 * A live query ignores changes to rows outside its scopes. An empty `and` admits every row.
 */
export type Scope =
  | { kind: "and" | "or"; scopes: Scope[] }
  | { kind: "values"; column: Column; operand: Operand; isList: boolean };

export const EVERY_ROW: Scope = { kind: "and", scopes: [] };

export function scopeOf(condition: Condition): Scope {
  switch (condition.kind) {
    case "and":
    case "or":
      return { kind: condition.kind, scopes: condition.conditions.map(scopeOf) };
    case "rule":
      return scopeOf(condition.condition);
    case "compare": {
      const { subject: column, operator, operand } = condition;
      if (column.kind !== "column" || (operator !== "_eq" && operator !== "_in")) return EVERY_ROW;
      if (!Array.isArray(operand)) {
        return { kind: "values", column, operand, isList: operator === "_in" };
      }
      const scopes = operand.map((item): Scope => ({
        kind: "values",
        column,
        operand: item,
        isList: false,
      }));
      return { kind: "or", scopes };
    }
    default:
      return EVERY_ROW;
  }
}

/** What a parent's scope implies for the rows joined to it. */
export function joinedScope(scope: Scope, relationship: Relationship): Scope {
  if (scope.kind !== "values") {
    const scopes = scope.scopes.map((inner) => joinedScope(inner, relationship));
    return { kind: scope.kind, scopes };
  }
  const column = relationship.mapping.find(({ from }) => from === scope.column.name)?.to;
  const isSameValue = column?.type.sql === scope.column.type.sql && scope.column.hasExactEquality;
  return isSameValue ? { ...scope, column } : EVERY_ROW;
}
