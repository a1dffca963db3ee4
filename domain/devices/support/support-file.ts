import {
  type InferType,
  type StringSchema,
  ValidationError,
  array,
  boolean,
  number,
  object,
  string,
} from "yup";
import { type Day, Refusal, isDay, listOf } from "#domain/common";
import { type OsRelease, PRODUCT_KEYS, requireRoomFor } from "./releases.ts";

export const MAX_SUPPORT_FILE_BYTES = 2 * 1024 * 1024;

export interface KeyedRelease extends OsRelease {
  /** The file's id for it, by which a newer file replaces it. */
  key: string;
}

export interface SupportFile {
  asOf: Day;
  source: string | null;
  releases: KeyedRelease[];
}

const text = (most: number): StringSchema =>
  string()
    .typeError("${path} must be text in quotation marks")
    .max(most, "${path} can have at most ${max} characters")
    .matches(/^[^\0]*$/, "${path} has a null character")
    .matches(/^\P{Surrogate}*$/u, "${path} has half of a character");
const needed = (most: number): StringSchema<string> =>
  text(most).required("${path} is missing").matches(/\S/, "${path} is blank");
const day = text(40).test("day", "${path} must be a real date, written as YYYY-MM-DD", (value) =>
  typeof value === "string" ? isDay(value) : true,
);
const NOT_A_BUILD = "build must be a whole number, such as 26100";

const RELEASE = object({
  id: needed(100),
  name: needed(100),
  version: needed(40),
  release: text(20).nullable(),
  editions: array(needed(60)).typeError("editions must be a list").max(20).nullable(),
  build: number()
    .typeError(NOT_A_BUILD)
    .integer(NOT_A_BUILD)
    .min(1, NOT_A_BUILD)
    .max(999_999, NOT_A_BUILD)
    .nullable(),
  // Left out by mistake, it would read as supported for ever.
  support_ends: day
    .nullable()
    .defined("support_ends is missing. Write null if no end is announced"),
  extended_support_ends: day.nullable(),
  review: boolean().typeError("review must be true or false").nullable(),
  note: text(1000).nullable(),
})
  .typeError("it must be an object")
  .required("it must be an object");

const FILE = object({
  as_of: day.required("as_of is missing"),
  source: text(1000).nullable(),
  products: object().typeError("products must be an object").required("products is missing"),
})
  .typeError("it must be an object")
  .required("it must be an object");

function refuse(problem: string): never {
  throw new Refusal(problem, "invalid-input");
}

function checked<Value>(where: string, validate: () => Value): Value {
  try {
    return validate();
  } catch (error) {
    if (error instanceof ValidationError) refuse(`${where}: ${error.message}.`);
    throw error;
  }
}

function toRelease(product: string, given: InferType<typeof RELEASE>): KeyedRelease {
  const { support_ends, extended_support_ends = null } = given;
  if (extended_support_ends && (!support_ends || extended_support_ends < support_ends)) {
    refuse(`${given.id}: extended_support_ends must come after support_ends.`);
  }
  return {
    key: given.id,
    product,
    name: given.name.trim(),
    version: given.version.trim(),
    feature_release: given.release?.trim() || null,
    editions: given.editions ?? [],
    build: given.build ?? null,
    support_ends,
    extended_support_ends,
    needs_review: given.review ?? false,
    note: given.note?.trim() || null,
  };
}

function releasesOf(product: string, given: unknown): KeyedRelease[] {
  if (!PRODUCT_KEYS.some((key) => key === product)) {
    refuse(
      `"${product.slice(0, 40)}" is not a known product. Those known are ${listOf(PRODUCT_KEYS, 99)}.`,
    );
  }
  const { releases } = (given ?? {}) as { releases?: unknown };
  if (!Array.isArray(releases)) refuse(`${product} has no list of releases.`);
  requireRoomFor(releases.length);
  return releases.map((release: unknown, index) => {
    const where = `Release ${index + 1} of ${product}`;
    return toRelease(
      product,
      checked(where, () => RELEASE.validateSync(release, { strict: true })),
    );
  });
}

/** Reads a parsed file of support dates, or refuses it whole and says where it is wrong. */
export function readSupportFile(content: unknown): SupportFile {
  const file = checked("This is not a file of support dates", () =>
    FILE.validateSync(content, { strict: true }),
  );
  const releases = Object.entries(file.products).flatMap(([product, given]) =>
    releasesOf(product, given),
  );
  if (releases.length === 0) refuse("The file lists no releases.");
  requireRoomFor(releases.length);
  const keys = releases.map(({ key }) => key);
  const repeated = keys.find((key, index) => keys.indexOf(key) !== index);
  if (repeated) refuse(`Two releases have the id ${repeated}.`);
  return { asOf: file.as_of, source: file.source ?? null, releases };
}
