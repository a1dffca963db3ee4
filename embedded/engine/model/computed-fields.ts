import { type Catalog, type CatalogFunction, sqlName } from "../catalog/catalog.ts";
import { required } from "../common/errors.ts";
import { refuse } from "../metadata/problems.ts";
import type { ComputedFieldMetadata } from "../metadata/types.ts";
import { refuseTakenFieldName } from "./tables.ts";
import type { ComputedField, FunctionArgument, Table } from "./types.ts";

export function addComputedField(
  table: Table,
  { name, comment, definition }: ComputedFieldMetadata,
  catalog: Catalog,
): void {
  refuseTakenFieldName(table, name);
  const functionSql = sqlName(definition.function);
  const [found, overload] = catalog.functions.get(functionSql) ?? [];
  if (!found) refuse(`no function ${functionSql} exists`);
  if (overload) refuse(`the function ${functionSql} is overloaded`);
  if (found.isVolatile) refuse(`the function ${functionSql} is VOLATILE`);
  if (!found.isPlain) refuse(`the function ${functionSql} must have only IN arguments`);
  if (!found.returnsBaseType) refuse(`the function ${functionSql} must return one base-type value`);
  table.computedFields.set(name, {
    kind: "computed",
    name,
    comment: comment ?? `A computed field, executes function "${found.name}"`,
    type: required(catalog.types.get(found.returnTypeOid), "a return type"),
    functionOid: found.oid,
    functionSql,
    arguments: functionArguments(table, found, definition, catalog),
  });
}

function functionArguments(
  table: Table,
  { argumentNames, argumentTypeOids, defaultCount }: CatalogFunction,
  { table_argument: rowName, session_argument: sessionName }: ComputedFieldMetadata["definition"],
  catalog: Catalog,
): FunctionArgument[] {
  const rowIndex = rowName ? argumentNames.indexOf(rowName) : 0;
  if (argumentTypeOids[rowIndex] !== table.relation.rowTypeOid) {
    refuse(`the function's table argument must have the type ${table.sql}`);
  }
  let unnamedCount = 0;
  const found = argumentTypeOids.map((oid, index): FunctionArgument => {
    const name = argumentNames[index] ?? "";
    const otherSource = name === sessionName ? "session" : "client";
    const source = index === rowIndex ? "row" : otherSource;
    if (source === "client" && name === "") unnamedCount += 1;
    return {
      source,
      sqlName: name,
      graphqlName: name || `arg_${unnamedCount}`,
      type: required(catalog.types.get(oid), "an argument type"),
      hasDefault: index >= argumentTypeOids.length - defaultCount,
    };
  });
  const session = found.find(({ source }) => source === "session");
  if (sessionName && session?.type.name !== "json") {
    refuse(`the function needs a json argument named "${sessionName}"`);
  }
  return found;
}

export function clientArguments(field: ComputedField): FunctionArgument[] {
  return field.arguments.filter(({ source }) => source === "client");
}
