import pg from "pg";
import type { Condition } from "../model/conditions.ts";
import type { Column, Table } from "../model/types.ts";

const TEXT_ARRAY_OID: number = 1009;
const parseArray = pg.types.getTypeParser(TEXT_ARRAY_OID) as (text: string) => (string | null)[];

type Spelling = (text: string) => string | undefined;

const asWritten: Spelling = (text) => text;
const integer: Spelling = (text) => (/^-?\d+$/.test(text) ? String(BigInt(text)) : undefined);
const uuid: Spelling = (text) =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text) ? text.toLowerCase() : undefined;

const SPELLINGS = new Map([
  ["uuid", uuid],
  ["int2", integer],
  ["int4", integer],
  ["int8", integer],
  ["text", asWritten],
  ["varchar", asWritten],
]);

function spellingOf(column: Column): Spelling | undefined {
  return column.hasExactEquality ? SPELLINGS.get(column.type.name) : undefined;
}

/**
 * The values of an operand, spelled as Postgres prints them. Undefined when that is uncertain,
 * in which case any change must be taken to match.
 */
export function keyValues(column: Column, text: string, isList: boolean): Set<string> | undefined {
  const spell = spellingOf(column);
  if (!spell || (isList && !/^\{[^\s{}]*\}$/.test(text))) return undefined;
  const values = new Set<string>();
  for (const item of isList ? parseArray(text) : [text]) {
    const value = item === null ? undefined : spell(item);
    if (value === undefined) return undefined;
    values.add(value);
  }
  return values;
}

/** The columns that select permissions compare with session variables. */
export function keyColumns(tables: Table[]): Set<Column> {
  const permissions = tables.flatMap((table) => [...table.select.values()]);
  const compared = permissions.flatMap(({ filter }) => comparedColumns(filter));
  return new Set(compared.filter(spellingOf));
}

function comparedColumns(condition: Condition): Column[] {
  if ("conditions" in condition) return condition.conditions.flatMap(comparedColumns);
  if ("condition" in condition) return comparedColumns(condition.condition);
  if (condition.kind !== "compare" || condition.subject.kind !== "column") return [];
  const isEquality = condition.operator === "_eq" || condition.operator === "_in";
  const usesSession = [condition.operand].flat().some(({ kind }) => kind === "session");
  return isEquality && usesSession ? [condition.subject] : [];
}
