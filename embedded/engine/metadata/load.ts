import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { parse } from "yaml";
import { isObject, type Json, objectOf } from "../common/json.ts";
import { mergeActionFiles } from "./action-files.ts";
import { refuse } from "./problems.ts";
import { assertInSubset } from "./subset.ts";
import type { Metadata } from "./types.ts";

const INCLUDE = "!include ";
const SERVED_FILES = ["version.yaml", "actions.yaml"];

/** Reads a directory in the Hasura CLI's layout into the object that `replace_metadata` takes. */
export async function loadMetadata(directory: string): Promise<Metadata> {
  const files = await readdir(directory);
  await refuseOtherFeatures(directory, files);
  const actionsYaml = files.includes("actions.yaml")
    ? await readYaml(path.join(directory, "actions.yaml"))
    : null;
  const actionsSdl = files.includes("actions.graphql")
    ? await readFile(path.join(directory, "actions.graphql"), "utf8")
    : "";
  const metadata: unknown = {
    ...objectOf(await readYaml(path.join(directory, "version.yaml"))),
    sources: await readYaml(path.join(directory, "databases", "databases.yaml")),
    ...mergeActionFiles(objectOf(actionsYaml), actionsSdl),
  };
  assertInSubset(metadata);
  return metadata;
}

/** The CLI writes an empty file for each unused feature; one with content would go unserved. */
async function refuseOtherFeatures(directory: string, files: string[]): Promise<void> {
  const others = files.filter((file) => file.endsWith(".yaml") && !SERVED_FILES.includes(file));
  for (const file of others) {
    if (!isEmpty(await readYaml(path.join(directory, file)))) {
      refuse(`${file} is outside the subset that the embedded engine serves`);
    }
  }
}

function isEmpty(value: Json): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) ? Object.values(value).every(isEmpty) : value === null;
}

async function readYaml(file: string, includers: string[] = []): Promise<Json> {
  if (includers.includes(file)) refuse(`${file} includes itself`);
  const content = parse(await readFile(file, "utf8")) as Json;
  return expandIncludes(content, (target) =>
    readYaml(path.join(path.dirname(file), target), [...includers, file]),
  );
}

async function expandIncludes(value: Json, read: (file: string) => Promise<Json>): Promise<Json> {
  if (typeof value === "string" && value.startsWith(INCLUDE)) {
    return read(value.slice(INCLUDE.length).trim());
  }
  if (Array.isArray(value)) return Promise.all(value.map((item) => expandIncludes(item, read)));
  if (!isObject(value)) return value;
  for (const [key, member] of Object.entries(value)) {
    value[key] = await expandIncludes(member, read);
  }
  return value;
}
