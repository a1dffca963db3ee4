import type { CatalogConstraint } from "../catalog/catalog.ts";
import { required } from "../common/errors.ts";
import { refuse } from "../metadata/problems.ts";
import type { RelationshipMetadata, RemoteForeignKey } from "../metadata/types.ts";
import { columnOf, refuseTakenFieldName, type Tables, trackedTable } from "./tables.ts";
import type { Relationship, Table } from "./types.ts";

type Join = Pick<Relationship, "target" | "mapping" | "isNullable">;

export function addRelationship(
  table: Table,
  kind: Relationship["kind"],
  { name, comment, using }: RelationshipMetadata,
  tables: Tables,
): void {
  refuseTakenFieldName(table, name);
  table.relationships.set(name, { kind, name, comment, ...join(table, using, tables) });
}

function join(table: Table, using: RelationshipMetadata["using"], tables: Tables): Join {
  const manual = using.manual_configuration;
  if (manual) {
    const target = trackedTable(tables, manual.remote_table);
    const mapping = Object.entries(manual.column_mapping).map(([from, to]) => ({
      from: columnOf(table, from).name,
      to: columnOf(target, to),
    }));
    if (mapping.length === 0) refuse("the column mapping is empty");
    return { target, mapping, isNullable: true };
  }
  const key = required(using.foreign_key_constraint_on, "a foreign key");
  if (typeof key === "string") return outwardJoin(table, [key], tables);
  return Array.isArray(key) ? outwardJoin(table, key, tables) : inwardJoin(table, key, tables);
}

function outwardJoin(table: Table, columns: string[], tables: Tables): Join {
  const key = foreignKey(table, columns, () => true);
  const target = [...tables.values()].find(({ relation }) => relation.oid === key.targetOid);
  if (!target) refuse(`the table that "${key.name}" refers to is not tracked`);
  return {
    target,
    mapping: pairs(key).map(([from, to]) => ({ from, to: columnOf(target, to) })),
    isNullable: columns.some((name) => columnOf(table, name).isNullable),
  };
}

function inwardJoin(table: Table, remote: RemoteForeignKey, tables: Tables): Join {
  const target = trackedTable(tables, remote.table);
  const columns = remote.columns ?? [required(remote.column, "a foreign key column")];
  const key = foreignKey(target, columns, ({ targetOid }) => targetOid === table.relation.oid);
  return {
    target,
    mapping: pairs(key).map(([to, from]) => ({ from, to: columnOf(target, to) })),
    isNullable: true,
  };
}

function foreignKey(
  table: Table,
  columns: string[],
  isWanted: (key: CatalogConstraint) => boolean,
): CatalogConstraint {
  const [key, another] = table.relation.constraints
    .filter((found) => found.kind === "f" && isWanted(found))
    .filter((found) => found.columns.length === columns.length)
    .filter((found) => found.columns.every((name) => columns.includes(name)));
  const place = `${table.sql} (${columns.join(", ")})`;
  if (!key) refuse(`no foreign key constraint exists on ${place}`);
  if (another) refuse(`more than one foreign key constraint exists on ${place}`);
  return key;
}

function pairs({ columns, targetColumns }: CatalogConstraint): [string, string][] {
  return columns.map((name, index) => [name, required(targetColumns[index], "a key column")]);
}
