import { Kind, type TypeNode, parseType } from "graphql";
import type { Policy } from "../../hasura/policy/index.ts";
import { BANNER } from "./typescript.ts";

type Scalars = Record<string, string>;

function requiredType(node: TypeNode, scalars: Scalars): string {
  if (node.kind === Kind.NON_NULL_TYPE) return requiredType(node.type, scalars);
  if (node.kind === Kind.LIST_TYPE) return `Array<${typeOf(node.type, scalars)}>`;
  return scalars[node.name.value] ?? node.name.value;
}

function typeOf(node: TypeNode, scalars: Scalars): string {
  return requiredType(node, scalars) + (node.kind === Kind.NON_NULL_TYPE ? "" : " | null");
}

function objectType(fields: string[], scalars: Scalars, side: "input" | "output"): string {
  const members = fields.map((field) => {
    const [name, type = ""] = field.split(": ");
    const isOptional = side === "input" && !type.endsWith("!");
    return `${name}${isOptional ? "?" : ""}: ${typeOf(parseType(type), scalars)}`;
  });
  return `{ ${members.join("; ")} }`;
}

/** Each action's input, output and roles, which the service's handlers are checked against. */
export function actionTypes({ actions, types }: Policy, scalars: Scalars): string {
  const outputs = types.map(
    ({ name, fields }) => `export interface ${name} ${objectType(fields, scalars, "output")}\n`,
  );
  const contracts = actions.map((action) => {
    const input = objectType(action.arguments, scalars, "input");
    const output = typeOf(parseType(action.returns), scalars);
    return `  ${action.name}: { input: ${input}; output: ${output} };\n`;
  });
  const roles = actions.map((action) => `  ${action.name}: ${JSON.stringify(action.roles)},\n`);
  return [
    BANNER,
    ...outputs,
    `export interface Actions {\n${contracts.join("")}}\n`,
    `export const ACTION_ROLES: Record<keyof Actions, string[]> = {\n${roles.join("")}};\n`,
  ].join("\n");
}
