import { isObject } from "../common/json.ts";
import { isGraphqlName } from "../common/names.ts";
import { MetadataError } from "./problems.ts";
import {
  anyObject,
  chosen,
  count,
  flag,
  list,
  mapOf,
  object,
  oneOf,
  satisfying,
  type Shape,
  text,
  withOneOf,
} from "./shapes.ts";
import type { Metadata } from "./types.ts";

const name = satisfying(
  "a GraphQL name",
  (value) => typeof value === "string" && isGraphqlName(value),
);
const role = satisfying("a role name", (value) => typeof value === "string" && value !== "");
const qualifiedName = chosen((value) =>
  isObject(value) ? object({ name: text }, { schema: text }) : text,
);
const columns = chosen((value) => (value === "*" ? text : list(text)));

const remoteKey = withOneOf({ table: qualifiedName }, { column: text, columns: list(text) });
const anyKey = chosen((value) => {
  if (isObject(value)) return remoteKey;
  return Array.isArray(value) ? list(text) : text;
});

function relationships(foreignKey: Shape): Shape {
  const using = withOneOf(
    {},
    {
      foreign_key_constraint_on: foreignKey,
      manual_configuration: object({ remote_table: qualifiedName, column_mapping: mapOf(text) }),
    },
  );
  return list(object({ name, using }, { comment: text }));
}

function grants(permission: Shape): Shape {
  return list(object({ role, permission }, { comment: text }));
}

const computedFunction = object(
  { function: qualifiedName },
  { table_argument: text, session_argument: text },
);

const table = object(
  { table: qualifiedName },
  {
    is_enum: flag,
    object_relationships: relationships(anyKey),
    array_relationships: relationships(remoteKey),
    computed_fields: list(object({ name, definition: computedFunction }, { comment: text })),
    select_permissions: grants(
      object(
        { columns, filter: anyObject },
        { limit: count, allow_aggregations: flag, computed_fields: list(text) },
      ),
    ),
    insert_permissions: grants(object({ check: anyObject }, { columns, set: anyObject })),
    update_permissions: grants(
      object({ columns, filter: anyObject }, { check: anyObject, set: anyObject }),
    ),
    delete_permissions: grants(object({ filter: anyObject })),
  },
);

const connection = object(
  { database_url: chosen((value) => (isObject(value) ? object({ from_env: text }) : text)) },
  {
    isolation_level: oneOf("read-committed"),
    use_prepared_statements: flag,
    pool_settings: mapOf(count),
  },
);

const source = object({
  name: text,
  kind: oneOf("postgres"),
  configuration: object({ connection_info: connection }),
  tables: list(table),
});

const described = { description: text };
const typedNames = list(object({ name, type: text }, described));

const actionDefinition = object(
  { handler: text, output_type: text },
  {
    type: oneOf("query", "mutation"),
    kind: oneOf("synchronous"),
    arguments: typedNames,
    headers: list(withOneOf({ name: text }, { value: text, value_from_env: text })),
    forward_client_headers: flag,
    timeout: count,
  },
);

const action = object(
  { name, definition: actionDefinition },
  { comment: text, permissions: list(object({ role }, { comment: text })) },
);

const typeRelationship = object(
  { name, type: oneOf("object", "array"), remote_table: qualifiedName, field_mapping: mapOf(text) },
  { source: text },
);
const enumValue = object({ value: name }, { ...described, is_deprecated: flag });

const customTypes = object(
  {},
  {
    scalars: list(object({ name }, described)),
    enums: list(object({ name, values: list(enumValue) }, described)),
    input_objects: list(object({ name, fields: typedNames }, described)),
    objects: list(
      object({ name, fields: typedNames }, { ...described, relationships: list(typeRelationship) }),
    ),
  },
);

const metadata = object(
  { version: oneOf(3), sources: list(source) },
  { actions: list(action), custom_types: customTypes },
);

/** Refuses any key or value that the engine would otherwise have to ignore. */
export function assertInSubset(value: unknown): asserts value is Metadata {
  const problems = metadata(value, "metadata");
  if (problems.length > 0) throw new MetadataError(problems);
  if ((value as Metadata).sources.length !== 1) {
    throw new MetadataError(["metadata.sources must hold exactly one source"]);
  }
}
