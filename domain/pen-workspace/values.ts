import { type AnyObjectSchema, type AnySchema, ValidationError, object } from "yup";
import {
  EMAIL_PATTERN,
  REQUIRED,
  Refusal,
  SELECT_AN_OPTION,
  UUID_PATTERN,
  clip,
  formatCount,
  isDay,
  isInstant,
  textField,
  tooLong,
} from "#domain/common";
import { type Field, type FieldType, type Values, maxLength, splitTags } from "./field.ts";
import { KINDS, type Kind } from "./kinds.ts";

type Form = [isRight: (text: string, field: Field) => boolean, message: string];

const FORMS: Partial<Record<FieldType, Form>> = {
  line: [(text) => !/[\r\n]/.test(text), "Keep this to one line"],
  email: [(text) => EMAIL_PATTERN.test(text), "Enter an email address, like name@example.com"],
  day: [isDay, "Enter a real date as dd/mm/yyyy"],
  instant: [isInstant, "Enter a real time as dd/mm/yyyy hh:mm, or as hh:mm for today"],
  choice: [(text, { choices = {} }) => Object.hasOwn(choices, text), SELECT_AN_OPTION],
  tester: [(text) => UUID_PATTERN.test(text), SELECT_AN_OPTION],
};

function tidied({ type }: Field, text: string): string {
  if (type === "tags") return splitTags(text).join(", ");
  if (type === "instant" && isInstant(text)) return new Date(text).toISOString();
  // Indentation means something in these.
  return type === "code" || type === "markdown" ? text.trimEnd() : text.trim();
}

function problemWith(field: Field, text: string, others: Partial<Values>): string | undefined {
  if (!text && field.type === "choice") return SELECT_AN_OPTION;
  if (!text && field.isRequired) return REQUIRED;
  if (text.length > maxLength(field)) return tooLong(maxLength(field));
  if (text.includes("\0")) return "Remove the null character";
  const [isRight, message] = FORMS[field.type] ?? [];
  if (text && isRight && !isRight(text, field)) return message;
  return field.problem?.(text, others);
}

function schemaOfField(field: Field): AnySchema {
  return textField()
    .transform((text: string | null) => tidied(field, text ?? ""))
    .default("")
    .test((text, { parent, createError }) => {
      const problem = problemWith(field, text, parent as Values);
      return problem === undefined || createError({ message: () => problem });
    });
}

/** The form and the server both run it. */
export function schemaOf(kind: Kind): AnyObjectSchema {
  const shape = KINDS[kind].fields.map((field): [string, AnySchema] => [
    field.name,
    schemaOfField(field),
  ]);
  return object(Object.fromEntries(shape));
}

/** A stored row's fields or, without one, those of a new record. */
export function valuesOf(kind: Kind, row: object = {}): Values {
  const columns = new Map<string, unknown>(Object.entries(row));
  const values = KINDS[kind].fields.map(({ name, type, choices = {} }): [string, string] => {
    const held = columns.get(name);
    if (held instanceof Date) return [name, held.toISOString()];
    if (typeof held !== "string") return [name, Object.keys(choices)[0] ?? ""];
    return [name, type === "instant" ? new Date(held).toISOString() : held];
  });
  return Object.fromEntries(values);
}

/** Lays the changes over what is held, and tidies the result. Refuses a fault by its field's label. */
export function changedValues(kind: Kind, held: Values, changes: object): Values {
  const { noun, fields } = KINDS[kind];
  const stray = Object.keys(changes).find((key) => !fields.some(({ name }) => name === key));
  if (stray !== undefined) {
    throw new Refusal(`No ${noun} has a field called “${clip(stray, 40)}”.`, "invalid-input");
  }
  try {
    return schemaOf(kind).validateSync({ ...held, ...changes }) as Values;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const label = fields.find(({ name }) => name === error.path)?.label;
    throw new Refusal(label ? `${label}: ${error.message}` : error.message, "invalid-input");
  }
}

/** A browser's clock may run a little ahead of the server's. */
const CLOCK_SLACK_MS = 5 * 60_000;

/** Fills in the times that were left blank, and refuses any that are yet to come. */
export function timedValues(kind: Kind, values: Values, now: Date): Values {
  const timed = { ...values };
  // Or an end that is typed as the very second shown for the start would come before it.
  const thisSecond = new Date(now.getTime() - now.getMilliseconds());
  for (const { name, label, type, defaultsToNow } of KINDS[kind].fields) {
    if (defaultsToNow) timed[name] ||= thisSecond.toISOString();
    if (type === "instant" && Date.parse(values[name] ?? "") > now.getTime() + CLOCK_SLACK_MS) {
      throw new Refusal(`${label}: This time is in the future`, "invalid-input");
    }
  }
  return timed;
}

export function countProblem(kind: Kind, count: number): string | undefined {
  const { most, heading, isOfClient } = KINDS[kind];
  if (count <= most) return undefined;
  const owner = isOfClient ? "client" : "test";
  return `${heading}: one ${owner} can have up to ${formatCount(most)}, and this would make ${formatCount(count)}.`;
}

/** What a box should hold once `sent` is saved. A quick typist may have begun the next already. */
export function withoutSent(now: string, sent: string): string {
  return now.startsWith(sent) ? now.slice(sent.length) : now;
}
