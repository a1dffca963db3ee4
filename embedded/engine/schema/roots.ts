import type { ActionMetadata } from "../metadata/types.ts";
import type { Table } from "../model/types.ts";
import { keyInputs } from "./columns.ts";
import type { OutputField, Registry } from "./registry.ts";
import { aggregateField, listField, rowType } from "./rows.ts";

export interface ReadRoot {
  kind: "list" | "aggregate" | "by_pk";
  table: Table;
}

export interface WriteRoot {
  kind: "insert" | "update" | "delete";
  table: Table;
  /** Whether this is the `_one` or `_by_pk` form. */
  isSingle: boolean;
}

/** What a root field does. */
export type Root = ReadRoot | WriteRoot | { kind: "action"; action: ActionMetadata };

export interface RootField {
  name: string;
  root: Root;
  config: OutputField;
}

export function rootOf(field: { extensions: Readonly<Record<string, unknown>> }): Root | undefined {
  return field.extensions.root as Root | undefined;
}

export function readRoots(types: Registry, table: Table): RootField[] {
  if (!table.select.has(types.role)) return [];
  const fields: RootField[] = [
    { name: table.name, root: { kind: "list", table }, config: listField(types, table) },
  ];
  const aggregate = aggregateField(types, table);
  if (aggregate) {
    const name = `${table.name}_aggregate`;
    fields.push({ name, root: { kind: "aggregate", table }, config: aggregate });
  }
  const key = keyInputs(types, table);
  if (key) {
    const config = {
      type: rowType(types, table),
      args: Object.fromEntries(key),
      description: `fetch data from the table: "${table.name}" using primary key columns`,
    };
    fields.push({ name: `${table.name}_by_pk`, root: { kind: "by_pk", table }, config });
  }
  return fields;
}
