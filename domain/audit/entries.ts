import { type DisplayStatus, formatDate, formatDateTime, isDay } from "#domain/common";

export const AUDIT_OPERATIONS = {
  insert: { label: "Added", colour: "green" },
  update: { label: "Changed", colour: "blue" },
  delete: { label: "Deleted", colour: "red" },
  import: { label: "Imported", colour: "grey" },
  export: { label: "Exported", colour: "grey" },
  erase: { label: "Erased", colour: "orange" },
} as const satisfies Record<string, DisplayStatus>;

export type AuditOperation = keyof typeof AUDIT_OPERATIONS;

/** A row's values by column. */
export type AuditValues = Record<string, unknown>;

export interface Change {
  field: string;
  before: string;
  after: string;
}

/** A table's, column's, action's or job's name as words: "ce_answer_mark" is "CE answer mark". */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase()
    .replace(/\b(api|ce|id|mfa|url|vat)\b/g, (short) => short.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

function valueInWords(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string") return JSON.stringify(value, null, 1).replace(/\n */g, " ");
  if (isDay(value)) return formatDate(value);
  return INSTANT.test(value) && !Number.isNaN(Date.parse(value)) ? formatDateTime(value) : value;
}

/** Each field that has a value on either side, by name. */
export function changesOf(before: AuditValues | null, after: AuditValues | null): Change[] {
  const [was, now] = [before, after].map((values) => new Map(Object.entries(values ?? {})));
  return Object.keys({ ...before, ...after })
    .sort()
    .map((name) => ({
      field: inWords(name),
      before: valueInWords(was?.get(name)),
      after: valueInWords(now?.get(name)),
    }))
    .filter((change) => change.before !== "" || change.after !== "");
}
