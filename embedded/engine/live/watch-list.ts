import type pg from "pg";
import type { Column, ComputedField, Model, Table } from "../model/types.ts";
import { Dependencies } from "./dependencies.ts";
import { keyColumns } from "./keys.ts";
import { tracedColumns } from "./view-keys.ts";

/** A stored table on which a tracked table or view depends. */
export interface Origin {
  table: string;
  /** For each key column of the tracked table or view, the stored column with the same value. */
  keys: Map<Column, string>;
}

export interface WatchList {
  origins: Map<Table, Origin[]>;
  functionTables: Map<ComputedField, Set<string>>;
  /** Every table that needs triggers, with the columns whose values they announce. */
  announced: Map<string, Set<string>>;
}

export async function readWatchList(model: Model, client: pg.ClientBase): Promise<WatchList> {
  const dependencies = await Dependencies.read(client);
  const allKeys = keyColumns(model.tables);
  const list: WatchList = { origins: new Map(), functionTables: new Map(), announced: new Map() };
  const announce = (table: string, columns: Iterable<string>): void => {
    list.announced.set(table, new Set([...(list.announced.get(table) ?? []), ...columns]));
  };

  for (const table of model.tables) {
    const keys = [...table.columns.values()].filter((column) => allKeys.has(column));
    const origins = await originsOf(table, keys, dependencies, client);
    list.origins.set(table, origins);
    for (const origin of origins) announce(origin.table, origin.keys.values());
    for (const field of table.computedFields.values()) {
      const tables = dependencies.ofFunctions([field.functionOid]);
      list.functionTables.set(field, tables);
      for (const name of tables) announce(name, []);
    }
  }
  return list;
}

async function originsOf(
  table: Table,
  keys: Column[],
  dependencies: Dependencies,
  client: pg.ClientBase,
): Promise<Origin[]> {
  const { oid } = table.relation;
  const { tables, throughFunctions } = dependencies.ofRelation(oid);
  const origins = [...tables].map((name): Origin => ({ table: name, keys: new Map() }));
  for (const column of keys) {
    const traced = dependencies.isView(oid)
      ? await tracedColumns(client, table, column)
      : new Map([[table.sql, column.name]]);
    for (const origin of origins) {
      const name = traced.get(origin.table);
      if (name && !throughFunctions.has(origin.table)) origin.keys.set(column, name);
    }
  }
  return origins;
}
