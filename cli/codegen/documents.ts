import path from "node:path";
import { generate } from "@graphql-codegen/cli";
import { type GraphQLSchema, Kind, parse, print, printSchema, visit } from "graphql";
import { documentsConfig } from "../../codegen.ts";
import type { Policy } from "../../hasura/policy/index.ts";
import { BANNER } from "./typescript.ts";

/** Gives each typed jsonb column a scalar of its own, so that pages need no casts. */
function withJsonScalars(
  schema: GraphQLSchema,
  policy: Policy,
): { sdl: string; scalars: Record<string, string> } {
  const scalars: Record<string, string> = {};
  const document = visit(parse(printSchema(schema)), {
    ObjectTypeDefinition(type) {
      const json = policy.tables.find(({ name }) => name === type.name.value)?.json ?? {};
      return visit(type, {
        FieldDefinition(field) {
          const reference = json[field.name.value];
          if (!reference) return undefined;
          const value = `${type.name.value}_${field.name.value}_json`;
          // Codegen reads "module#Type", so the # that starts our module names is escaped.
          scalars[value] = `\\#domain/${reference}`;
          return {
            ...field,
            type: visit(field.type, { Name: () => ({ kind: Kind.NAME, value }) }),
          };
        },
      });
    },
  });
  const declarations = Object.keys(scalars).map((name) => `scalar ${name}`);
  return { sdl: [print(document), ...declarations].join("\n"), scalars };
}

/** Each typed document's text, by its path. */
export async function typedDocuments(
  root: string,
  source: { schema: GraphQLSchema; policy: Policy; scalars: Record<string, string> },
): Promise<Map<string, string>> {
  const { sdl, scalars } = withJsonScalars(source.schema, source.policy);
  const config = { ...documentsConfig(sdl, { ...source.scalars, ...scalars }), cwd: root };
  const files = (await generate(config, false)) as { filename: string; content: string }[];
  return new Map(
    files.map(({ filename, content }) => [
      path.relative(root, path.resolve(root, filename)),
      `${BANNER}${content}\n`,
    ]),
  );
}
