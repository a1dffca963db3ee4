import {
  GraphQLEnumType,
  type GraphQLEnumValueConfig,
  type GraphQLFieldConfig,
  type GraphQLInputFieldConfig,
  GraphQLInputObjectType,
  GraphQLList,
  type GraphQLNamedType,
  GraphQLNonNull,
  type GraphQLNullableType,
  GraphQLObjectType,
  GraphQLScalarType,
  specifiedScalarTypes,
} from "graphql";
import { refuse, refuseDuplicates } from "../metadata/problems.ts";

export type OutputField = GraphQLFieldConfig<unknown, unknown>;
export type Named<Member> = [name: string, member: Member];
export type InputFields = Named<GraphQLInputFieldConfig>[];
export type OutputFields = Named<OutputField>[];

/** Names a generated type. `owner` tells two requests for one type from two types that clash. */
export interface TypeName {
  name: string;
  owner: string;
  description?: string;
}

/** The types of one role's schema, each made once. */
export class Registry {
  readonly role: string;
  private readonly types = new Map<string, { owner: string; type: GraphQLNamedType }>();

  constructor(role: string) {
    this.role = role;
    for (const type of specifiedScalarTypes) this.types.set(type.name, { owner: "a scalar", type });
  }

  scalar(name: string, description?: string): GraphQLScalarType {
    return this.once(
      { name, owner: "a scalar" },
      () => new GraphQLScalarType({ name, description }),
    );
  }

  enumeration(id: TypeName, values: () => Named<GraphQLEnumValueConfig>[]): GraphQLEnumType {
    return this.once(id, () => new GraphQLEnumType({ ...id, values: byName(id, values()) }));
  }

  input(id: TypeName, fields: () => InputFields): GraphQLInputObjectType {
    return this.once(
      id,
      () => new GraphQLInputObjectType({ ...id, fields: () => byName(id, fields()) }),
    );
  }

  object(id: TypeName, fields: () => OutputFields): GraphQLObjectType {
    return this.once(
      id,
      () => new GraphQLObjectType({ ...id, fields: () => byName(id, fields()) }),
    );
  }

  private once<Type extends GraphQLNamedType>({ name, owner }: TypeName, make: () => Type): Type {
    const known = this.types.get(name) ?? { owner, type: make() };
    if (known.owner !== owner) {
      refuse(`the type name "${name}" is needed by both ${known.owner} and ${owner}`);
    }
    this.types.set(name, known);
    return known.type as Type;
  }
}

/** Hasura lists members in name order. */
function byName<Member>(id: TypeName, members: Named<Member>[]): Record<string, Member> {
  refuseDuplicates(
    members.map(([name]) => name),
    `in ${id.name}, the name`,
  );
  return Object.fromEntries(members.toSorted(([left], [right]) => (left < right ? -1 : 1)));
}

export function nonNull<Type extends GraphQLNullableType>(type: Type): GraphQLNonNull<Type> {
  return new GraphQLNonNull(type);
}

/** `[Type!]` */
export function listOfType<Type extends GraphQLNullableType>(
  type: Type,
): GraphQLList<GraphQLNonNull<Type>> {
  return new GraphQLList(nonNull(type));
}
