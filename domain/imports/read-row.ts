import { startOf } from "#domain/common";
import { type AnyObjectSchema, type InferType, ValidationError, string } from "yup";
import {
  type ExternalCertificate,
  externalCertificate,
  externalDatesProblem,
} from "#domain/certificates";
import type { Day } from "#domain/common";
import { isMonthFirst, isRoundedNumber, monthFirstDay } from "#domain/files";
import { type OrganisationDetails, memberInput, organisationDetails } from "#domain/organisations";
import { type ImportKey, headingOf } from "./columns.ts";
import { type Cells, tidyCells } from "./tidy.ts";

const importedContact = memberInput
  .pick(["contactName", "contactFamilyName", "contactEmail", "contactPhone", "jobTitle"])
  .shape({
    contactRole: string()
      .oneOf(["customer", "board-member"], "Choose Customer or Board member")
      .default("customer"),
  });

export type ImportedContact = InferType<typeof importedContact>;

interface FileRow {
  number: number;
  cells: Cells;
  overflow?: string;
}

/** One row of the file. A part that is absent, or has a problem, is left out. */
export interface ClientRow {
  number: number;
  cells: Cells;
  details?: OrganisationDetails;
  contact?: ImportedContact;
  certificate?: ExternalCertificate;
  problems: string[];
}

const DATES = ["issuedOn", "expiresOn"] as const;
const LONG_NUMBERS = ["contactPhone", "accountPhone", "officialNumber"] as const;
const LONGEST_QUOTE = 60;

/** Names the column and quotes its value, so that it can be found in a wide sheet. */
export function problemIn(key: ImportKey, value: string | undefined, message: string): string {
  if (!value) return `${headingOf(key)}: ${message}`;
  const shown = value.length > LONGEST_QUOTE ? `${startOf(value, LONGEST_QUOTE)}…` : value;
  return `${headingOf(key)} “${shown}”: ${message}`;
}

type Problems = Map<ImportKey, string>;

/** What the forms would accept, or explain badly, but a spreadsheet has spoiled. */
function spreadsheetProblems(cells: Cells, monthFirstRow: number | undefined): Problems {
  const problems: Problems = new Map();
  for (const key of LONG_NUMBERS.filter((each) => isRoundedNumber(cells[each] ?? ""))) {
    problems.set(key, "The spreadsheet has rounded this. Format the column as text and retype it");
  }
  for (const key of DATES.filter((each) => monthFirstRow && monthFirstDay(cells[each] ?? ""))) {
    problems.set(key, `Row ${monthFirstRow} puts the month first. Write every date as dd/mm/yyyy`);
  }
  return problems;
}

/** Runs a form's schema over its own cells, keeping the first problem of each. */
function check<Schema extends AnyObjectSchema>(
  schema: Schema,
  cells: Cells,
  problems: Problems,
): InferType<Schema> | undefined {
  try {
    return schema.validateSync(cells, {
      abortEarly: false,
      stripUnknown: true,
      disableStackTrace: true,
    });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    for (const { path, message } of error.inner) {
      if (!problems.has(path as ImportKey)) problems.set(path as ImportKey, message);
    }
    return undefined;
  }
}

function hasAnyOf(schema: AnyObjectSchema, cells: Cells): boolean {
  return Object.keys(schema.fields).some((key) => key in cells);
}

function readRow(row: FileRow, today: Day, monthFirstRow: number | undefined): ClientRow {
  const cells = tidyCells(row.cells);
  const found = spreadsheetProblems(row.cells, monthFirstRow);
  const ifBegun = <Schema extends AnyObjectSchema>(
    schema: Schema,
  ): InferType<Schema> | undefined =>
    hasAnyOf(schema, cells) ? check(schema, cells, found) : undefined;
  const details = check(organisationDetails, cells, found);
  const contact = ifBegun(importedContact);
  const certificate = ifBegun(externalCertificate);

  const problems = [...found].map(([key, message]) => problemIn(key, row.cells[key], message));
  const areDatesRead = certificate && !DATES.some((key) => found.has(key));
  const datesProblem = areDatesRead && externalDatesProblem(certificate, today);
  if (datesProblem) problems.push(datesProblem);
  if (row.overflow) {
    problems.push("The row has more cells than headings. Put quotes round a value with a comma.");
  }
  return { number: row.number, cells, details, contact, certificate, problems };
}

/** Checks each row by itself, with the forms' own rules and messages. */
export function readClientRows(rows: FileRow[], today: Day): ClientRow[] {
  const monthFirst = rows.find(({ cells }) => DATES.some((key) => isMonthFirst(cells[key] ?? "")));
  return rows.map((row) => readRow(row, today, monthFirst?.number));
}
