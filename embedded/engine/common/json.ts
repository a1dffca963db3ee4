import { randomUUID } from "node:crypto";

/** JSON text that passes through unparsed: a result from Postgres, or a number too long for a double. */
export class RawJson {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Json = null | boolean | number | string | RawJson | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

const LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const NUMBER_MARK = randomUUID();

export function isObject(value: unknown): value is JsonObject {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof RawJson);
}

/** Reads a key that a client chose, which may be the name of something on Object.prototype. */
export function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** An object on which even `__proto__` is an ordinary key. */
export function emptyObject(): JsonObject {
  return Object.create(null) as JsonObject;
}

export function exactNumber(text: string): number | RawJson {
  return LONG_NUMBER.test(`:${text}`) ? new RawJson(text) : Number(text);
}

/** Like JSON.parse, but keeps every digit of a bigint or numeric. */
export function parseJson(text: string): Json {
  const parsed = JSON.parse(text) as Json;
  if (!LONG_NUMBER.test(text)) return parsed;
  const marked = text.replace(STRING_OR_NUMBER, (token) => {
    const isLong = !token.startsWith('"') && exactNumber(token) instanceof RawJson;
    return isLong ? `"${NUMBER_MARK}${token}"` : token;
  });
  return JSON.parse(marked, (_key, value: unknown) => {
    const isMarked = typeof value === "string" && value.startsWith(NUMBER_MARK);
    return isMarked ? new RawJson(value.slice(NUMBER_MARK.length)) : value;
  }) as Json;
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

export function stringifyJson(value: Json): string {
  if (value instanceof RawJson) return value.text;
  if (Array.isArray(value)) return `[${value.map(stringifyJson).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(
    ([key, member]) => `${JSON.stringify(key)}:${stringifyJson(member)}`,
  );
  return `{${members.join(",")}}`;
}

/** The items of a validated list argument; none when it is absent or null. */
export function listOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

export function stringsOf(value: Json | undefined): string[] {
  return listOf(value).filter((item) => typeof item === "string");
}

/** The members of a validated object argument; none when it is absent or null. */
export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : emptyObject();
}
