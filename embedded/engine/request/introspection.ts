import {
  defaultFieldResolver,
  getNullableType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isLeafType,
  isListType,
} from "graphql";
import { emptyObject, type Json } from "../common/json.ts";
import { Budget } from "./budget.ts";
import { type Selection, TYPENAME } from "./selections.ts";

/** Several times what a full introspection needs. Types refer to each other without end. */
const VALUES_PER_TYPE = 1000;

/** Answers `__schema` and `__type` fields. One instance serves one request. */
export class Introspector {
  private readonly schema: GraphQLSchema;
  private readonly budget: Budget;

  constructor(schema: GraphQLSchema) {
    this.schema = schema;
    const total = Object.keys(schema.getTypeMap()).length * VALUES_PER_TYPE;
    this.budget = new Budget(total, "the introspection result is too large");
  }

  resolve(selection: Selection, source?: unknown): Json {
    const { field, args, name } = selection;
    this.budget.spend();
    if (name === TYPENAME) return selection.parentTypeName;
    const info = { schema: this.schema, fieldName: name } as GraphQLResolveInfo;
    const value = (field.resolve ?? defaultFieldResolver)(source, args, undefined, info);
    return this.complete(field.type, value, selection.children);
  }

  private complete(declared: GraphQLOutputType, value: unknown, children: Selection[]): Json {
    if (value == null) return null;
    const type = getNullableType(declared);
    if (isLeafType(type)) return type.serialize(value) as Json;
    if (isListType(type)) {
      return (value as unknown[]).map((item) => this.complete(type.ofType, item, children));
    }
    this.budget.spend();
    const object = emptyObject();
    for (const child of children) object[child.key] = this.resolve(child, value);
    return object;
  }
}
