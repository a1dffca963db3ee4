import type pg from "pg";
import { type Catalog, readCatalog, sqlName } from "../catalog/catalog.ts";
import { ADMIN_ROLE, isGraphqlName } from "../common/names.ts";
import { Problems, refuse } from "../metadata/problems.ts";
import { assertInSubset } from "../metadata/subset.ts";
import type { Metadata, TableMetadata } from "../metadata/types.ts";
import { addComputedField } from "./computed-fields.ts";
import { resolveCustomTypes } from "./custom-types.ts";
import { addPermissions } from "./permissions.ts";
import { addRelationship } from "./relationships.ts";
import {
  linkEnumColumns,
  readEnumValues,
  type Tables,
  trackedTable,
  trackTable,
} from "./tables.ts";
import type { Model, Table } from "./types.ts";

/** Checks the metadata against the database. Throws a MetadataError on any inconsistency. */
export async function readModel(metadata: Metadata, client: pg.ClientBase): Promise<Model> {
  assertInSubset(metadata);
  const catalog = await readCatalog(client);
  const entries = metadata.sources.flatMap((source) => source.tables);
  const tables = trackTables(entries, catalog);
  for (const entry of entries.filter(({ is_enum }) => is_enum)) {
    await readEnumValues(trackedTable(tables, entry.table), client);
  }
  linkEnumColumns([...tables.values()]);

  const problems = new Problems();
  for (const entry of entries) addFields(entry, tables, catalog, problems);
  // Rules refer to these fields, so going on would only repeat the same problems.
  problems.throwIfAny();
  for (const entry of entries) {
    addPermissions(trackedTable(tables, entry.table), entry, tables, problems);
  }
  const customTypes = resolveCustomTypes(metadata, catalog, tables, problems);
  problems.throwIfAny();

  const actions = metadata.actions ?? [];
  const roles = new Set([
    ADMIN_ROLE,
    ...[...tables.values()].flatMap(rolesOf),
    ...actions.flatMap(({ permissions }) => (permissions ?? []).map(({ role }) => role)),
  ]);
  return { tables: [...tables.values()], actions, customTypes, roles };
}

function trackTables(entries: TableMetadata[], catalog: Catalog): Tables {
  const problems = new Problems();
  const tables: Tables = new Map();
  for (const entry of entries) {
    problems.check(sqlName(entry.table), () => {
      const table = trackTable(entry.table, catalog);
      if (tables.has(table.sql)) refuse("it is tracked more than once");
      if (!isGraphqlName(table.name)) refuse("its name is not a GraphQL name");
      tables.set(table.sql, table);
    });
  }
  problems.throwIfAny();
  return tables;
}

function addFields(
  entry: TableMetadata,
  tables: Tables,
  catalog: Catalog,
  problems: Problems,
): void {
  const table = trackedTable(tables, entry.table);
  for (const kind of ["object", "array"] as const) {
    for (const relationship of entry[`${kind}_relationships`] ?? []) {
      problems.check(`${table.sql}, relationship "${relationship.name}"`, () => {
        addRelationship(table, kind, relationship, tables);
      });
    }
  }
  for (const field of entry.computed_fields ?? []) {
    problems.check(`${table.sql}, computed field "${field.name}"`, () => {
      addComputedField(table, field, catalog);
    });
  }
}

function rolesOf(table: Table): string[] {
  const permissions = [table.select, table.insert, table.update, table.delete];
  return permissions.flatMap((byRole) => [...byRole.keys()]);
}
