import type pg from "pg";
import { type Catalog, type CatalogColumn, sqlName } from "../catalog/catalog.ts";
import { required } from "../common/errors.ts";
import { isGraphqlName, quoteName } from "../common/names.ts";
import { refuse } from "../metadata/problems.ts";
import type { QualifiedName } from "../metadata/types.ts";
import type { Column, Table } from "./types.ts";

/** Tracked tables by quoted name. */
export type Tables = Map<string, Table>;

const WRITE_BITS = { update: 4, insert: 8, delete: 16 };
const RESERVED_ENUM_VALUES = ["true", "false", "null"];

export function trackTable(name: QualifiedName, catalog: Catalog): Table {
  const relation = catalog.relations.get(sqlName(name)) ?? refuse("no such table or view exists");
  const columns = new Map(relation.columns.map((found) => [found.name, column(found, catalog)]));
  const keyNames = relation.constraints.find(({ kind }) => kind === "p")?.columns ?? [];
  return {
    name: relation.schema === "public" ? relation.name : `${relation.schema}_${relation.name}`,
    sql: sqlName(name),
    relation,
    columns,
    primaryKey: keyNames.map((key) => required(columns.get(key), "a key column")),
    relationships: new Map(),
    computedFields: new Map(),
    select: new Map(),
    insert: new Map(),
    update: new Map(),
    delete: new Map(),
  };
}

function column({ typeOid, ...facts }: CatalogColumn, catalog: Catalog): Column {
  return { kind: "column", type: required(catalog.types.get(typeOid), "a column type"), ...facts };
}

export function trackedTable(tables: Tables, name: QualifiedName): Table {
  return tables.get(sqlName(name)) ?? refuse(`the table ${sqlName(name)} is not tracked`);
}

export function columnOf(table: Table, name: string): Column {
  return table.columns.get(name) ?? refuse(`${table.sql} has no column "${name}"`);
}

export function allowsWrite(table: Table, write: keyof typeof WRITE_BITS): boolean {
  return (table.relation.writes & WRITE_BITS[write]) !== 0;
}

export function refuseTakenFieldName(table: Table, name: string): void {
  if (table.columns.has(name) || table.relationships.has(name) || table.computedFields.has(name)) {
    refuse(`a field named "${name}" already exists`);
  }
}

export async function readEnumValues(table: Table, client: pg.ClientBase): Promise<void> {
  const [key, secondKey] = table.primaryKey;
  const [comment, extra] = [...table.columns.values()].filter((other) => other !== key);
  const isAllText = [...table.columns.values()].every(({ type }) => type.name === "text");
  if (!key || secondKey || extra || !isAllText) {
    refuse(`the enum table ${table.sql} needs one text key and at most one other text column`);
  }
  const { rows } = await client.query<{ value: string; comment: string | null }>(
    `select ${quoteName(key.name)} as value, ${comment ? quoteName(comment.name) : "null"} as comment
     from ${table.sql}`,
  );
  if (rows.length === 0) refuse(`the enum table ${table.sql} has no rows`);
  for (const { value } of rows) {
    if (!isGraphqlName(value) || RESERVED_ENUM_VALUES.includes(value)) {
      refuse(`"${value}" in the enum table ${table.sql} is not a valid GraphQL enum value`);
    }
  }
  table.enumValues = rows;
}

export function linkEnumColumns(tables: Table[]): void {
  const enumTables = tables.filter((table) => table.enumValues);
  for (const table of tables) {
    for (const { columns, targetOid } of table.relation.constraints) {
      const enumTable = enumTables.find(({ relation }) => relation.oid === targetOid);
      const [name, second] = columns;
      if (enumTable && name && !second) columnOf(table, name).enumTable = enumTable;
    }
  }
}
