import { type InferType, object, string } from "yup";
import {
  type Day,
  HOUR_MS,
  dayField,
  dayOf,
  formatCount,
  plusDays,
  uuidField,
} from "#domain/common";
import { AUDIT_OPERATIONS } from "./entries.ts";

export const EXPORT_LIMIT = 10_000;
export const TOO_MANY_TO_EXPORT =
  `An export holds at most ${formatCount(EXPORT_LIMIT)} entries. ` +
  "Choose fewer days or another filter.";

const name = string().matches(/^[\w-]{1,100}$/, "Use only letters, digits, - and _");
const day = dayField().optional().matches(/^2/, "Enter a date from the year 2000 on");

/** The parameters of both the page's address and the export's. */
export const auditFilterInput = object({
  organisation: uuidField().optional(),
  person: uuidField().optional(),
  what: name,
  record: name,
  operation: string().oneOf(Object.keys(AUDIT_OPERATIONS)),
  from: day,
  to: day,
});

export type AuditFilter = InferType<typeof auditFilterInput>;

export const AUDIT_FILTERS = Object.keys(auditFilterInput.fields) as (keyof AuditFilter)[];

function startInLondon(of: Day): string {
  const midnight = new Date(`${of}T00:00:00Z`);
  const inSummer = new Date(midnight.getTime() - HOUR_MS);
  return (dayOf(inSummer) === of ? inSummer : midnight).toISOString();
}

/** The first instant of `from` and the first after `to`, as London counts days. */
export function periodOf({ from, to }: AuditFilter): { start?: string; end?: string } {
  return { start: from && startInLondon(from), end: to && startInLondon(plusDays(to, 1)) };
}
