import type { CodegenConfig } from "@graphql-codegen/cli";

/**
 * Typed documents: each web/**\/Name.graphql gets a Name.generated.ts beside it.
 * `npm run codegen` supplies the full schema and its scalars from the migrated database.
 */
export function documentsConfig(schema: string, scalars: Record<string, string>): CodegenConfig {
  return {
    schema,
    documents: "web/**/*.graphql",
    silent: true,
    ignoreNoDocuments: true,
    importExtension: ".ts",
    generates: {
      "web/": {
        preset: "near-operation-file",
        presetConfig: { extension: ".generated.ts" },
        plugins: ["typescript-operations", "typed-document-node"],
        config: {
          scalars,
          strictScalars: true,
          useTypeImports: true,
          namingConvention: "keep",
          dedupeOperationSuffix: true,
        },
      },
    },
  };
}
