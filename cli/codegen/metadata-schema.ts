import { readFile } from "node:fs/promises";
import { Ajv } from "ajv";

/** OpenAPI allows "nullable" beside no "type", which JSON Schema validators refuse. */
function dropBareNullable(_key: string, value: unknown): unknown {
  if (typeof value === "object" && value !== null && "nullable" in value && !("type" in value)) {
    delete value.nullable;
  }
  return value;
}

/** Checks metadata against Hasura's published metadata.openapi.json. */
export async function metadataSchemaProblems(metadata: unknown, file: string): Promise<string[]> {
  const text = await readFile(file, "utf8");
  const { components } = JSON.parse(text, dropBareNullable) as { components: object };
  const validate = new Ajv({ strict: false, validateFormats: false }).compile({
    components,
    $ref: "#/components/schemas/MetadataV3",
  });
  if (validate(metadata)) return [];
  return (validate.errors ?? []).map((error) => `metadata${error.instancePath} ${error.message}`);
}
