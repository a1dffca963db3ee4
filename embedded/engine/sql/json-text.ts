import { isBigNumber, type PgType } from "../catalog/pg-types.ts";
import { type Selection, TYPENAME } from "../request/selections.ts";
import type { StatementBuilder } from "./statement.ts";

// Results are assembled as text, which keeps keys in selection order whatever their number or
// length, and reaches the client without being parsed. Keys and type names are GraphQL names,
// so they need no escaping.

const MAX_FUNCTION_ARGUMENTS = 100;

export function objectText(
  selections: Selection[],
  memberText: (selection: Selection) => string,
): string {
  if (selections.length === 0) return "'{}'::text";
  const parts = selections.flatMap((selection, index) => [
    `'${index === 0 ? "{" : ","}"${selection.key}":'`,
    selection.name === TYPENAME ? `'"${selection.parentTypeName}"'` : memberText(selection),
  ]);
  return concat([...parts, "'}'"]);
}

function concat(parts: string[]): string {
  if (parts.length <= MAX_FUNCTION_ARGUMENTS) return `concat(${parts.join(", ")})`;
  const groups: string[] = [];
  for (let start = 0; start < parts.length; start += MAX_FUNCTION_ARGUMENTS) {
    groups.push(concat(parts.slice(start, start + MAX_FUNCTION_ARGUMENTS)));
  }
  return concat(groups);
}

export function listText(item: string, clauses: string): string {
  return `(select concat('[', string_agg(${item}, ','), ']') ${clauses})`;
}

export function firstText(item: string, clauses: string): string {
  return `coalesce((select ${item} ${clauses} limit 1), 'null')`;
}

export function valueText(sql: StatementBuilder, value: string, type: PgType): string {
  const isStringified = sql.settings.stringifyNumericTypes && isBigNumber(type);
  return `coalesce(to_json(${value}${isStringified ? "::text" : ""}), 'null')`;
}
