import { type GraphQLSchema, isObjectType } from "graphql";
import { BANNER } from "./typescript.ts";

/** A stage's id is unique only within its project type. */
const SHARED_IDS = ["project_stage"];

/** The types that Graphcache must keep inside their parent, since no id identifies them. */
export function cacheKeys(schemas: GraphQLSchema[]): string {
  const names = schemas
    .flatMap((schema) => Object.values(schema.getTypeMap()))
    .filter(isObjectType)
    .filter(({ name }) => !name.startsWith("__") && !name.endsWith("_root"))
    .filter(
      (type) =>
        !("id" in type.getFields()) ||
        type.name.endsWith("_fields") ||
        SHARED_IDS.includes(type.name),
    )
    .map(({ name }) => name);
  const list = JSON.stringify([...new Set(names)].sort(), null, 2);
  return `${BANNER}\nexport const TYPES_WITHOUT_KEYS = ${list};\n`;
}
