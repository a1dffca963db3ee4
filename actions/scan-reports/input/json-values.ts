export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** Scanners write a list of one as the item itself, and a list of none as null. */
export function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value == null ? [] : [value];
}

/** A string or a number as trimmed text, unless it is blank. */
export function stringOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.trim() || undefined : undefined;
}

export function stringsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => stringOf(item) ?? []);
}
