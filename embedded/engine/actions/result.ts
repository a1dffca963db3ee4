import {
  getNullableType,
  type GraphQLObjectType,
  type GraphQLOutputType,
  isListType,
  isNonNullType,
  isObjectType,
} from "graphql";
import { arrayLiteral, postgresText } from "../catalog/column-values.ts";
import { type RequestError, required, unexpected } from "../common/errors.ts";
import {
  emptyObject,
  isObject,
  type Json,
  type JsonObject,
  own,
  RawJson,
  stringifyJson,
} from "../common/json.ts";
import type { ResultRow } from "../execute/database.ts";
import { type Selection, TYPENAME } from "../request/selections.ts";
import type { Statement } from "../sql/statement.ts";
import type { ActionJoin, ActionPlan } from "./plan.ts";

type JoinReader = (statement: Statement, keys: string[]) => Promise<ResultRow[]>;

/** A place in the response that waits for a joined row. */
interface Gap {
  object: JsonObject;
  key: (string | null)[];
}

interface Shaping {
  plan: ActionPlan;
  gaps: Map<Selection, Gap[]>;
}

/** Cuts a handler's output down to the selection, and fills in its relationships. */
export async function shapeResult(
  plan: ActionPlan,
  output: Json,
  read: JoinReader,
): Promise<string> {
  const shaping: Shaping = { plan, gaps: new Map() };
  const result = shapeValue(plan.selection.field.type, output, plan.selection, shaping);
  for (const [selection, gaps] of shaping.gaps) {
    const { relationship, statement } = required(plan.joins.get(selection), "a join");
    const keys = relationship.mapping.map((_pair, index) =>
      arrayLiteral(gaps.map(({ key }) => key[index] ?? null)),
    );
    const rows = await read(statement, keys);
    gaps.forEach(({ object }, index) => {
      object[selection.key] = new RawJson(required(rows[index], "a joined row").result);
    });
  }
  return stringifyJson(result);
}

function badOutput({ plan }: Shaping, message: string): RequestError {
  return unexpected(message, `The action ${plan.action.name} did not return its declared type.`);
}

function shapeValue(
  declared: GraphQLOutputType,
  value: Json,
  selection: Selection,
  shaping: Shaping,
): Json {
  if (value === null) {
    if (!isNonNullType(declared)) return null;
    throw badOutput(shaping, `expecting not null value for field "${selection.name}"`);
  }
  const type = getNullableType(declared);
  if (isListType(type)) {
    if (!Array.isArray(value))
      throw badOutput(shaping, `expecting an array for "${selection.name}"`);
    return value.map((item) => shapeValue(type.ofType, item, selection, shaping));
  }
  if (!isObjectType(type)) return value;
  if (!isObject(value)) throw badOutput(shaping, `expecting an object for "${selection.name}"`);
  checkRequiredFields(type, value, shaping);
  return shapeObject(value, selection.children, shaping);
}

/** Hasura checks these whether or not the client selects them. */
function checkRequiredFields(type: GraphQLObjectType, value: JsonObject, shaping: Shaping): void {
  const custom = shaping.plan.customTypes.get(type.name);
  const fields = custom?.kind === "object" ? custom.definition.fields : [];
  for (const { name } of fields.filter((field) => field.type.endsWith("!"))) {
    const member = own(value, name);
    if (member === undefined) {
      throw badOutput(shaping, `field "${name}" expected in webhook response, but not found`);
    }
    if (member === null) throw badOutput(shaping, `expecting not null value for field "${name}"`);
  }
}

function shapeObject(value: JsonObject, selections: Selection[], shaping: Shaping): JsonObject {
  const object = emptyObject();
  for (const selection of selections) {
    const { key, name, field } = selection;
    const join = shaping.plan.joins.get(selection);
    if (join) {
      object[key] = null;
      const gaps = shaping.gaps.get(selection) ?? [];
      gaps.push({ object, key: joinKey(join, value) });
      shaping.gaps.set(selection, gaps);
    } else if (name === TYPENAME) {
      object[key] = selection.parentTypeName;
    } else {
      object[key] = shapeValue(field.type, own(value, name) ?? null, selection, shaping);
    }
  }
  return object;
}

function joinKey({ relationship }: ActionJoin, value: JsonObject): (string | null)[] {
  return relationship.mapping.map(({ from, to }) =>
    postgresText(to.type, own(value, from) ?? null, "$"),
  );
}
