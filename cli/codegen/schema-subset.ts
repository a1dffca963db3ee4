import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isEnumType,
  isInputObjectType,
  isIntrospectionType,
  isObjectType,
  isRequiredArgument,
} from "graphql";

type Input = GraphQLArgument | GraphQLInputField;

function describe({ type, defaultValue }: Input): string {
  const fallback = defaultValue === undefined ? "" : ` = ${JSON.stringify(defaultValue)}`;
  return String(type) + fallback;
}

function mismatch(place: string, ours: string, theirs: string | undefined): string[] {
  if (theirs === undefined) return [`${place} is missing`];
  return ours === theirs ? [] : [`${place} is ${theirs}, not ${ours}`];
}

/** An input that only they have is harmless, unless a caller must give it. */
function compareInputs(place: string, ours: readonly Input[], theirs: readonly Input[]): string[] {
  const changed = ours.flatMap((input) => {
    const other = theirs.find(({ name }) => name === input.name);
    return mismatch(`${place}.${input.name}`, describe(input), other && describe(other));
  });
  const demanded = theirs.filter(
    (input) => isRequiredArgument(input) && !ours.some(({ name }) => name === input.name),
  );
  return [...changed, ...demanded.map(({ name }) => `${place}.${name} is also required`)];
}

function compareTypes(ours: GraphQLNamedType, theirs: GraphQLNamedType | undefined): string[] {
  if (isObjectType(ours) && isObjectType(theirs)) {
    return Object.values(ours.getFields()).flatMap(({ name, type, args }) => {
      const other = theirs.getFields()[name];
      const place = `${ours.name}.${name}`;
      const ofResult = mismatch(place, String(type), other && String(other.type));
      return other ? [...ofResult, ...compareInputs(place, args, other.args)] : ofResult;
    });
  }
  if (isInputObjectType(ours) && isInputObjectType(theirs)) {
    const [own, others] = [Object.values(ours.getFields()), Object.values(theirs.getFields())];
    return compareInputs(ours.name, own, others);
  }
  if (isEnumType(ours) && isEnumType(theirs)) {
    const missing = ours.getValues().filter(({ name }) => !theirs.getValue(name));
    return missing.map(({ name }) => `${ours.name}.${name} is missing`);
  }
  return mismatch(ours.name, ours[Symbol.toStringTag], theirs?.[Symbol.toStringTag]);
}

/** What stops `ours` being a subset of `theirs` with identical types. Each is said of `theirs`. */
export function subsetProblems(ours: GraphQLSchema, theirs: GraphQLSchema): string[] {
  const roots = (["getQueryType", "getMutationType", "getSubscriptionType"] as const).flatMap(
    (get) => {
      const root = ours[get]();
      return root ? mismatch(`The root ${root.name}`, root.name, theirs[get]()?.name) : [];
    },
  );
  const types = Object.values(ours.getTypeMap()).filter((type) => !isIntrospectionType(type));
  return [...roots, ...types.flatMap((type) => compareTypes(type, theirs.getTypeMap()[type.name]))];
}
