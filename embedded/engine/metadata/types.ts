/** The part of Hasura's version 3 metadata that the engine serves. */
export interface Metadata {
  version: 3;
  sources: SourceMetadata[];
  actions?: ActionMetadata[];
  custom_types?: CustomTypes;
}

export interface SourceMetadata {
  name: string;
  kind: "postgres";
  /** For Hasura alone: the engine is given its database URL directly. */
  configuration: { connection_info: Record<string, unknown> };
  tables: TableMetadata[];
}

export type QualifiedName = string | { schema?: string; name: string };

export interface TableMetadata {
  table: QualifiedName;
  is_enum?: boolean;
  object_relationships?: RelationshipMetadata[];
  array_relationships?: RelationshipMetadata[];
  computed_fields?: ComputedFieldMetadata[];
  select_permissions?: Grant<SelectMetadata>[];
  insert_permissions?: Grant<InsertMetadata>[];
  update_permissions?: Grant<UpdateMetadata>[];
  delete_permissions?: Grant<DeleteMetadata>[];
}

export interface RemoteForeignKey {
  table: QualifiedName;
  column?: string;
  columns?: string[];
}

export interface RelationshipMetadata {
  name: string;
  comment?: string;
  using: {
    foreign_key_constraint_on?: string | string[] | RemoteForeignKey;
    manual_configuration?: { remote_table: QualifiedName; column_mapping: Record<string, string> };
  };
}

export interface ComputedFieldMetadata {
  name: string;
  comment?: string;
  definition: { function: QualifiedName; table_argument?: string; session_argument?: string };
}

export interface Grant<Permission> {
  role: string;
  comment?: string;
  permission: Permission;
}

export type RuleMetadata = Record<string, unknown>;
export type ColumnList = "*" | string[];

export interface SelectMetadata {
  columns: ColumnList;
  filter: RuleMetadata;
  limit?: number;
  allow_aggregations?: boolean;
  computed_fields?: string[];
}

export interface InsertMetadata {
  columns?: ColumnList;
  check: RuleMetadata;
  set?: Record<string, unknown>;
}

export interface UpdateMetadata {
  columns: ColumnList;
  filter: RuleMetadata;
  check?: RuleMetadata | null;
  set?: Record<string, unknown>;
}

export interface DeleteMetadata {
  filter: RuleMetadata;
}

export interface TypedName {
  name: string;
  /** A GraphQL type reference, such as `[uuid!]!`. */
  type: string;
  description?: string;
}

export interface ActionMetadata {
  name: string;
  comment?: string;
  permissions?: { role: string; comment?: string }[];
  definition: {
    type?: "query" | "mutation";
    kind?: "synchronous";
    handler: string;
    arguments?: TypedName[];
    output_type: string;
    headers?: { name: string; value?: string; value_from_env?: string }[];
    forward_client_headers?: boolean;
    timeout?: number;
  };
}

export interface TypeRelationshipMetadata {
  name: string;
  type: "object" | "array";
  source?: string;
  remote_table: QualifiedName;
  field_mapping: Record<string, string>;
}

export interface CustomScalar {
  name: string;
  description?: string;
}

export interface CustomInput extends CustomScalar {
  fields: TypedName[];
}

export interface CustomObject extends CustomInput {
  relationships?: TypeRelationshipMetadata[];
}

export interface CustomEnum extends CustomScalar {
  values: { value: string; description?: string; is_deprecated?: boolean }[];
}

export interface CustomTypes {
  scalars?: CustomScalar[];
  enums?: CustomEnum[];
  input_objects?: CustomInput[];
  objects?: CustomObject[];
}
