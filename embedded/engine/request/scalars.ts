import type { GraphQLEnumType, GraphQLScalarType } from "graphql";
import { integerText } from "../catalog/column-values.ts";
import { invalid, type RequestError } from "../common/errors.ts";
import { type Json, RawJson, stringifyJson } from "../common/json.ts";
import { describe, type Given } from "./given.ts";

/** A leaf of an input: how it was given, and its value as JSON. */
export interface Leaf {
  given: Given;
  json: Json;
  path: string;
}

export function mismatch(expected: string, type: string, given: Given, path: string): RequestError {
  return invalid(`expected ${expected} for type '${type}', but found ${describe(given)}`, path);
}

function wholeNumber({ given, json }: Leaf): number | RawJson | undefined {
  const isNumber = typeof json === "number" || json instanceof RawJson;
  return isNumber && describe(given) !== "a float" ? json : undefined;
}

/** GraphQL's own scalars are strict. Any other takes any JSON. */
export function readScalar({ name }: GraphQLScalarType, leaf: Leaf): Json {
  const { given, json, path } = leaf;
  const found = describe(given);
  const integer = wholeNumber(leaf);
  switch (name) {
    case "Int":
      if (integer !== undefined) return Number(integerText(integer, 32, path));
      throw mismatch("a 32-bit integer", name, given, path);
    case "Float":
      if (integer !== undefined || found === "a float") return json;
      throw mismatch("a float", name, given, path);
    case "String":
      if (found === "a string") return json;
      throw mismatch("a string", name, given, path);
    case "Boolean":
      if (found === "a boolean") return json;
      throw mismatch("a boolean", name, given, path);
    case "ID":
      if (found === "a string") return json;
      if (integer !== undefined) return integerText(integer, 64, path);
      throw mismatch("a String or a 32-bit integer", name, given, path);
    default:
      if (json !== null) return json;
      throw invalid(`unexpected null value for type '${name}'`, path);
  }
}

export function readEnum(type: GraphQLEnumType, { given, json, path }: Leaf): string {
  const isQuoted = "node" in given && describe(given) === "a string";
  if (typeof json !== "string" || isQuoted) throw mismatch("an enum value", type.name, given, path);
  if (type.getValue(json)) return json;
  const values = type.getValues().map(({ name }) => `'${name}'`);
  throw invalid(
    `expected one of the values [${values.join(", ")}] for type '${type.name}', but found '${json}'`,
    path,
  );
}

export function readLimit(leaf: Leaf): number {
  const integer = wholeNumber(leaf);
  if (integer === undefined || stringifyJson(integer).startsWith("-")) {
    throw mismatch("a non-negative 32-bit integer", "Int", leaf.given, leaf.path);
  }
  return Number(integerText(integer, 32, leaf.path));
}

export function readOffset(leaf: Leaf): string {
  const { given, json, path } = leaf;
  const integer = wholeNumber(leaf);
  if (integer !== undefined) return integerText(integer, 64, path);
  if (typeof json === "string" && /^\d+$/.test(json)) return json;
  const expected = "a 32-bit integer, or a 64-bit integer represented as a string";
  throw mismatch(expected, "Int", given, path);
}
