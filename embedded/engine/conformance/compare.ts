import { isObject, type Json, type JsonObject, RawJson, stringifyJson } from "../common/json.ts";

/** The keys that the query selects, in order, each with the keys selected inside it. */
export type KeyTree = Map<string, KeyTree>;

function numberOf(value: Json | undefined): number | undefined {
  if (value instanceof RawJson) return Number(value.text);
  return typeof value === "number" ? value : undefined;
}

/**
 * The first difference between two responses, if any. Keys must come in the order of `keys`;
 * where it has none, as inside a json value or an error, their order is free.
 */
export function difference(
  actual: Json | undefined,
  expected: Json,
  keys: KeyTree | undefined,
  path = "$",
): string | undefined {
  if (Array.isArray(expected) && Array.isArray(actual) && actual.length === expected.length) {
    const found = expected.map((item, index) =>
      difference(actual[index], item, keys, `${path}[${index}]`),
    );
    return found.find(Boolean);
  }
  if (isObject(expected) && isObject(actual) && sortedKeys(actual) === sortedKeys(expected)) {
    return objectDifference(actual, expected, keys, path);
  }
  const number = numberOf(expected);
  if (actual === expected || (number !== undefined && number === numberOf(actual)))
    return undefined;
  return `at ${path}: expected ${stringifyJson(expected)}, got ${stringifyJson(actual ?? null)}`;
}

function sortedKeys(object: JsonObject): string {
  return JSON.stringify(Object.keys(object).sort());
}

function objectDifference(
  actual: JsonObject,
  expected: JsonObject,
  keys: KeyTree | undefined,
  path: string,
): string | undefined {
  const selected = [...(keys?.keys() ?? [])].filter((key) => key in actual).join();
  const returned = Object.keys(actual)
    .filter((key) => keys?.has(key))
    .join();
  if (selected !== returned)
    return `at ${path}: expected keys in the order ${selected}, got ${returned}`;
  const found = Object.entries(expected).map(([key, member]) =>
    difference(actual[key], member, keys?.get(key), `${path}.${key}`),
  );
  return found.find(Boolean);
}
