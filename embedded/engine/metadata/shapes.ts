import { isObject, own } from "../common/json.ts";

/** Lists what is wrong with the value found at `path`. */
export type Shape = (value: unknown, path: string) => string[];

export function satisfying(expected: string, test: (value: unknown) => boolean): Shape {
  return (value, path) => (test(value) ? [] : [`${path} must be ${expected}`]);
}

export const text = satisfying("a string", (value) => typeof value === "string");
export const flag = satisfying("true or false", (value) => typeof value === "boolean");
export const anyObject = satisfying("an object", isObject);
export const count = satisfying(
  "a whole number",
  (value) => typeof value === "number" && Number.isInteger(value) && value >= 0,
);

export function oneOf(...allowed: unknown[]): Shape {
  const expected = allowed.map((value) => JSON.stringify(value)).join(" or ");
  return satisfying(expected, (value) => allowed.includes(value));
}

export function list(item: Shape): Shape {
  return (value, path) =>
    Array.isArray(value)
      ? value.flatMap((member, index) => item(member, `${path}[${index}]`))
      : [`${path} must be a list`];
}

export function mapOf(member: Shape): Shape {
  return (value, path) =>
    isObject(value)
      ? Object.keys(value).flatMap((key) => member(value[key], `${path}.${key}`))
      : [`${path} must be an object`];
}

/** An object with no keys but these. An optional key may be null, as in Hasura. */
export function object(needed: Record<string, Shape>, optional: Record<string, Shape> = {}): Shape {
  return (value, path) => {
    if (!isObject(value)) return [`${path} must be an object`];
    const missing = Object.keys(needed).filter((key) => !(key in value));
    const wrong = Object.entries(value).flatMap(([key, member]) => {
      const shape = own(needed, key) ?? own(optional, key);
      if (!shape) return [`${path}.${key} is outside the subset that the embedded engine serves`];
      return member == null && key in optional ? [] : shape(member, `${path}.${key}`);
    });
    return [...missing.map((key) => `${path}.${key} is missing`), ...wrong];
  };
}

/** A value that may be written in several ways. */
export function chosen(choose: (value: unknown) => Shape): Shape {
  return (value, path) => choose(value)(value, path);
}

/** An object that has exactly one of `choices`, besides the `needed` keys. */
export function withOneOf(needed: Record<string, Shape>, choices: Record<string, Shape>): Shape {
  const names = Object.keys(choices);
  return (value, path) => {
    const problems = object(needed, choices)(value, path);
    if (problems.length > 0 || !isObject(value)) return problems;
    const given = names.filter((name) => value[name] != null);
    return given.length === 1 ? [] : [`${path} needs exactly one of ${names.join(", ")}`];
  };
}
