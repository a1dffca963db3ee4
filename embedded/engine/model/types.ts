import type { CatalogRelation } from "../catalog/catalog.ts";
import type { PgType } from "../catalog/pg-types.ts";
import type {
  ActionMetadata,
  CustomEnum,
  CustomInput,
  CustomObject,
  CustomScalar,
} from "../metadata/types.ts";
import type { Condition, Operand } from "./conditions.ts";

/** The metadata, checked against the database and with every name resolved. */
export interface Model {
  tables: Table[];
  actions: ActionMetadata[];
  customTypes: Map<string, CustomType>;
  roles: Set<string>;
}

export interface Table {
  /** The GraphQL name. */
  name: string;
  sql: string;
  relation: CatalogRelation;
  columns: Map<string, Column>;
  primaryKey: Column[];
  /** Present on an enum table. */
  enumValues?: { value: string; comment: string | null }[];
  relationships: Map<string, Relationship>;
  computedFields: Map<string, ComputedField>;
  /** By role, `admin` included. */
  select: Map<string, SelectPermission>;
  insert: Map<string, InsertPermission>;
  update: Map<string, UpdatePermission>;
  delete: Map<string, DeletePermission>;
}

export interface Column {
  kind: "column";
  name: string;
  type: PgType;
  isNullable: boolean;
  isWritable: boolean;
  hasExactEquality: boolean;
  comment: string | null;
  /** The enum table that this column refers to. */
  enumTable?: Table;
}

export interface Relationship {
  kind: "object" | "array";
  name: string;
  comment?: string;
  target: Table;
  /** `from` names a column of the parent table, or a field of an action's output. */
  mapping: { from: string; to: Column }[];
  isNullable: boolean;
}

export interface FunctionArgument {
  source: "row" | "session" | "client";
  /** Empty when the function leaves the argument unnamed. */
  sqlName: string;
  graphqlName: string;
  type: PgType;
  hasDefault: boolean;
}

export interface ComputedField {
  kind: "computed";
  name: string;
  comment: string;
  type: PgType;
  functionOid: number;
  functionSql: string;
  arguments: FunctionArgument[];
}

export interface SelectPermission {
  columns: Column[];
  computedFields: ComputedField[];
  filter: Condition;
  limit?: number;
  allowsAggregations: boolean;
}

export type Presets = Map<Column, Operand>;

export interface InsertPermission {
  columns: Column[];
  presets: Presets;
  check: Condition;
}

export interface UpdatePermission extends InsertPermission {
  filter: Condition;
}

export interface DeletePermission {
  filter: Condition;
}

export type CustomType =
  | { kind: "scalar"; definition: CustomScalar }
  | { kind: "enum"; definition: CustomEnum }
  | { kind: "input"; definition: CustomInput }
  | { kind: "object"; definition: CustomObject; relationships: Map<string, Relationship> };
