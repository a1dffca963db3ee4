import {
  type DefinitionNode,
  type FieldDefinitionNode,
  type InputValueDefinitionNode,
  Kind,
  parse,
  print,
  type StringValueNode,
} from "graphql";
import { type JsonObject, listOf, objectOf } from "../common/json.ts";
import { refuse } from "./problems.ts";

const TYPE_GROUPS = ["scalars", "enums", "input_objects", "objects"] as const;
type Declarations = Record<(typeof TYPE_GROUPS)[number] | "actions", JsonObject[]>;

/** Joins the signatures in actions.graphql to the settings in actions.yaml, as the Hasura CLI does. */
export function mergeActionFiles(settings: JsonObject, sdl: string): JsonObject {
  const declared = readDeclarations(sdl);
  const { actions: actionSettings, custom_types: typeSettings, ...otherKeys } = settings;
  const configuredActions = listOf(actionSettings).map(objectOf);
  refuseUndeclared(configuredActions, declared.actions);
  const actions = declared.actions.map((action) => mergeAction(action, configuredActions));

  const customTypes = { ...objectOf(typeSettings) };
  for (const group of TYPE_GROUPS) {
    const configured = listOf(customTypes[group]).map(objectOf);
    refuseUndeclared(configured, declared[group]);
    customTypes[group] = declared[group].map((type) => ({
      ...configured.find(({ name }) => name === type.name),
      ...type,
    }));
  }
  return { ...otherKeys, actions, custom_types: customTypes };
}

function refuseUndeclared(configured: JsonObject[], declared: JsonObject[]): void {
  for (const { name } of configured) {
    if (!declared.some((declaration) => declaration.name === name)) {
      refuse(`${JSON.stringify(name)} is in actions.yaml but not in actions.graphql`);
    }
  }
}

function mergeAction(declared: JsonObject, configured: JsonObject[]): JsonObject {
  const [settings, duplicate] = configured.filter(({ name }) => name === declared.name);
  if (!settings || duplicate) {
    refuse(`the action ${JSON.stringify(declared.name)} needs exactly one entry in actions.yaml`);
  }
  const definition = { ...objectOf(settings.definition), ...objectOf(declared.definition) };
  // The CLI writes a kind for query actions too, but Hasura's schema has no place for it.
  if (definition.type === "query") delete definition.kind;
  return { ...declared, ...settings, definition };
}

function readDeclarations(sdl: string): Declarations {
  const declared: Declarations = {
    actions: [],
    scalars: [],
    enums: [],
    input_objects: [],
    objects: [],
  };
  const hasDefinitions = sdl.replace(/#.*/g, "").trim() !== "";
  for (const node of hasDefinitions ? parse(sdl).definitions : []) declare(node, declared);
  return declared;
}

function declare(node: DefinitionNode, declared: Declarations): void {
  switch (node.kind) {
    case Kind.SCALAR_TYPE_DEFINITION:
      declared.scalars.push(named(node));
      return;
    case Kind.ENUM_TYPE_DEFINITION: {
      const values = (node.values ?? []).map((value) => ({
        value: value.name.value,
        ...description(value),
      }));
      declared.enums.push({ ...named(node), values });
      return;
    }
    case Kind.INPUT_OBJECT_TYPE_DEFINITION:
      declared.input_objects.push({ ...named(node), fields: (node.fields ?? []).map(typedName) });
      return;
    case Kind.OBJECT_TYPE_DEFINITION:
    case Kind.OBJECT_TYPE_EXTENSION: {
      const fields = node.fields ?? [];
      const name = node.name.value;
      if (node.interfaces?.length) refuse(`the type "${name}" may not implement an interface`);
      if (name === "Query" || name === "Mutation") {
        declared.actions.push(...fields.map((field) => action(field, name.toLowerCase())));
      } else {
        declared.objects.push({ ...named(node), fields: fields.map(typedName) });
      }
      return;
    }
    default:
      refuse(`actions.graphql may not hold a ${node.kind}`);
  }
}

function action(field: FieldDefinitionNode, type: string): JsonObject {
  const definition = {
    type,
    arguments: (field.arguments ?? []).map(typedName),
    output_type: print(field.type),
  };
  const comment = field.description && { comment: field.description.value };
  return { name: field.name.value, definition, ...comment };
}

function typedName(node: FieldDefinitionNode | InputValueDefinitionNode): JsonObject {
  if (node.kind === Kind.FIELD_DEFINITION && node.arguments?.length) {
    refuse(`the field "${node.name.value}" of a custom type may not take arguments`);
  }
  if (node.kind === Kind.INPUT_VALUE_DEFINITION && node.defaultValue) {
    refuse(`"${node.name.value}" may not have a default value, since Hasura would drop it`);
  }
  return { ...named(node), type: print(node.type) };
}

function named(node: { name: { value: string }; description?: StringValueNode }): JsonObject {
  return { name: node.name.value, ...description(node) };
}

function description(node: { description?: StringValueNode }): JsonObject {
  return node.description ? { description: node.description.value } : {};
}
