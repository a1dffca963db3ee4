import { refusal } from "../common/errors.ts";
import { type Json, RawJson, stringifyJson } from "../common/json.ts";
import { isJson, isNumeric, isString, type PgType } from "./pg-types.ts";

const INTEGER_BITS = new Map([
  ["int2", 16],
  ["int4", 32],
  ["int8", 64],
]);

/**
 * The text in which Postgres is given a value of this type. As in Hasura, a string is always
 * accepted and left for Postgres to judge.
 */
export function postgresText(type: PgType, value: Json, path: string): string | null {
  if (value === null) return null;
  if (isJson(type)) return stringifyJson(value);
  if (typeof value === "string") return value;
  const { element } = type;
  if (element && Array.isArray(value)) {
    return arrayLiteral(value.map((item) => postgresText(element, item, path)));
  }
  if (type.name === "bool" && typeof value === "boolean") return String(value);
  if (isNumeric(type) && (typeof value === "number" || value instanceof RawJson)) {
    const bits = INTEGER_BITS.get(type.name);
    return bits ? integerText(value, bits, path) : stringifyJson(value);
  }
  throw refusal("parse-failed", mismatch(type, value), path);
}

export function arrayLiteral(items: (string | null)[]): string {
  const quoted = items.map((item) =>
    item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`,
  );
  return `{${quoted.join(",")}}`;
}

export function integerText(value: number | RawJson, bits: number, path: string): string {
  const text = stringifyJson(value);
  if (/^-?\d{1,20}$/.test(text) && BigInt.asIntN(bits, BigInt(text)) === BigInt(text)) return text;
  const message =
    `The value ${scientific(text)} lies outside the bounds or is not an integer. ` +
    "Maybe it is a float, or is there integer overflow?";
  throw refusal("parse-failed", message, path);
}

/** A number as Hasura prints it in messages. */
function scientific(text: string): string {
  const size = Math.abs(Number(text));
  if (size >= 0.1 && size < 1e7) return text.includes(".") ? text : `${text}.0`;
  const [, sign, first, rest] = /^(-?)(\d)(\d{1,40})$/.exec(text) ?? [];
  if (rest === undefined) return text;
  return `${sign}${first}.${rest.replace(/0+$/, "") || "0"}e${rest.length}`;
}

function mismatch(type: PgType, value: Json): string {
  const found = `but encountered ${jsonKind(value)}`;
  if (isString(type)) return `parsing Text failed, expected String, ${found}`;
  if (isNumeric(type)) return `parsing ${type.name} failed, expected Number, ${found}`;
  if (type.name === "bool") return `expected Bool, ${found}`;
  if (type.element) return `parsing [] failed, expected Array, ${found}`;
  return `A string is expected for type: ${type.name}`;
}

function jsonKind(value: Json): string {
  if (typeof value === "boolean") return "Boolean";
  if (typeof value === "number" || value instanceof RawJson) return "Number";
  return Array.isArray(value) ? "Array" : "Object";
}
