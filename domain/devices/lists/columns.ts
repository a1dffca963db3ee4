import { startOf } from "#domain/common";
import { plainHeading } from "#domain/files";
import { TYPE_WORDS } from "../systems/device-type.ts";
import {
  familyNamedIn,
  familyOfHardware,
  familyOfVersion,
  isOnlySystem,
} from "../systems/family.ts";
import { type Vocabulary, lookUp, lookUpAll, plain } from "../systems/words.ts";
import type { ColumnMapping, DeviceColumn } from "./device-file.ts";
import { DEVICE_FIELDS, type DeviceField, SPREAD_FIELDS, meaningOf } from "./fields.ts";
import { KIT_WORDS } from "./other-kit.ts";
import { type DeviceTable, speaksOfSystem } from "./tables.ts";

export interface TableColumns {
  /** In the table's order. */
  columns: DeviceColumn[];
  notes: string[];
  /** The system of every row, in an export that never names it. */
  impliedSystem?: string;
}

interface Column extends DeviceColumn {
  /** The first values in it. */
  values: string[];
  /** Whether it is still open to a guess from its values. */
  isFree: boolean;
}

const SAMPLED_ROWS = 200;

/** Headings that only one system's exports have. */
const IMPLIED_SYSTEMS: Vocabulary<string> = [
  ["ChromeOS", /\b(?:orgunitpath|annotated(?:assetid|user)|autoupdate\w+|chrome(?:os)?version)\b/],
  ["macOS", /\b(?:jsscomputerid|macosversion)\b/],
  ["iOS", /\b(?:jssmobiledeviceid|iosversion)\b/],
  ["Android", /\bandroidversion\b/],
  ["Windows", /\bwindows(?:version|edition)\b/],
];

/** These often hold something else: a person's role, a department, a processor. */
const VAGUE_HEADING = /^(?:role|class|(?:device ?)?category|art|system|systeme|se|so|bs|caption)$/;
const TELLS: Partial<Record<DeviceField, (value: string) => unknown>> = {
  os: (value) => speaksOfSystem(value) || value === "apple",
  type: (value) => lookUp(TYPE_WORDS, value) ?? lookUp(KIT_WORDS, value) ?? speaksOfSystem(value),
};

/** These can as well be a row's number, a phone number or a price. */
const PERHAPS_QUANTITY = /^(?:#|no\.?|num|number|nr\.?|amount|total)$/i;

function mostly(values: string[], test: (value: string) => unknown, share = 0.6): boolean {
  return values.filter((value) => test(plain(value))).length > values.length * share;
}

/** Whether a column's values bear out its heading. Only those for system and type can fail. */
function isBorneOut(field: DeviceField, values: string[]): boolean {
  const tells = TELLS[field];
  return !tells || mostly(values, tells, 0.3);
}

function looksLikeCounts({ heading, values }: Column): boolean {
  if (!PERHAPS_QUANTITY.test(heading)) return false;
  const numbers = values.filter((value) => /^[1-9]\d{0,3}$/.test(value)).map(Number);
  const isNumbering = numbers.every(
    (number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1 || number === 1,
  );
  const areSmall = numbers.filter((number) => number <= 100).length > values.length * 0.6;
  return areSmall && !isNumbering;
}

/** How to know a column by what is in it. A name is the last resort, for a list with no headings. */
const GUESSES: [DeviceField, (column: Column) => boolean][] = [
  [
    "os",
    ({ values }) =>
      mostly(values, (value) => isOnlySystem(value.replace(/^(?:microsoft|apple) /, ""))),
  ],
  ["version", ({ values }) => mostly(values, familyOfVersion)],
  ["quantity", looksLikeCounts],
];
const GUESSES_WITHOUT_HEADINGS: typeof GUESSES = [
  [
    "version",
    ({ values }) => mostly(values, (value) => /^\d\d?(?:\.\d+){1,2}$|^10\.0\.\d{5}/.test(value)),
  ],
  [
    "type",
    ({ values }) => mostly(values, (value) => /^[a-z]+$/.test(value) && lookUp(TYPE_WORDS, value)),
  ],
  [
    "name",
    ({ values }) =>
      mostly(values, (value) => /\p{L}/u.test(value) && !/@|^[\da-f-]{36}$/.test(value)),
  ],
  ["model", ({ values }) => values.some((value) => familyOfHardware(plain(value)))],
];

/** In Google's list of mobiles, `name` is the owner's. */
function isGoogleMobileList(headings: string[]): boolean {
  const has = (heading: string): boolean => headings.includes(heading);
  return ["os", "type", "model"].every(has) && ["resourceid", "email", "deviceid"].some(has);
}

function recognise({ headings, rows }: DeviceTable): Column[] {
  const ownsName = isGoogleMobileList(headings.map(plainHeading));
  const hasSystem = headings.some((heading) => meaningOf(heading)?.field === "os");
  const sampled = rows.slice(0, SAMPLED_ROWS);
  const found = headings.map((heading, index) => {
    const values = sampled.flatMap(({ cells }) => cells[index] || []);
    const isOwner = ownsName && plainHeading(heading) === "name";
    const named = isOwner ? undefined : meaningOf(heading);
    // "OS / version" reads as "OS version", and only its values show that it names the system.
    const isSystem = named?.field === "version" && !hasSystem && mostly(values, familyNamedIn);
    const isDoubted =
      named && VAGUE_HEADING.test(plain(heading)) && !isBorneOut(named.field, values);
    const meaning = isDoubted ? undefined : named;
    const isEmpty = values.length === 0 && !rows.some(({ cells }) => cells[index]);
    // A column with nothing in it gives way to any other.
    const rank = (meaning?.rank ?? 0) + (isEmpty ? 1000 : 0);
    return {
      heading,
      values,
      field: isSystem ? ("os" as const) : (meaning?.field ?? null),
      rank,
      isOwner,
    };
  });
  const byRank = found.toSorted((one, other) => one.rank - other.rank);
  return found.map((column) => {
    const { heading, values, field, isOwner } = column;
    const isBest = byRank.find((other) => other.field === field) === column;
    const isRead =
      field !== null && (isBest || (SPREAD_FIELDS.includes(field) && isBorneOut(field, values)));
    const examples = [...new Set(values)].slice(0, 3).map((value) => startOf(value, 60));
    return { heading, field: isRead ? field : null, examples, values, isFree: !isRead && !isOwner };
  });
}

function guess(columns: Column[], hasKnownHeadings: boolean): string[] {
  const notes: string[] = [];
  // In Jamf's list of mobiles only the model names the system, and a group's name must not.
  const models = columns.find(({ field }) => field === "model")?.values ?? [];
  const areModelsEnough = mostly(models, familyOfHardware, 0.8);
  for (const [field, fits] of [...GUESSES, ...(hasKnownHeadings ? [] : GUESSES_WITHOUT_HEADINGS)]) {
    if (columns.some((column) => column.field === field)) continue;
    if (field === "os" && areModelsEnough) continue;
    const column = columns.find((each) => each.isFree && each.values.length > 0 && fits(each));
    if (!column) continue;
    Object.assign(column, { field, isFree: false });
    notes.push(`"${column.heading}" was read as ${DEVICE_FIELDS[field]}, going by what is in it.`);
  }
  return notes;
}

/** What each column holds: by the mapping, or else by its heading, or else by its contents. */
export function columnsOf(table: DeviceTable, mapping: ColumnMapping): TableColumns {
  const columns = recognise(table);
  const hasKnownHeadings = columns.filter(({ field }) => field).length > 1;
  const isChosen = ({ heading }: Column): boolean => Object.hasOwn(mapping, heading);
  for (const column of columns.filter(isChosen)) {
    const field = mapping[column.heading] ?? null;
    const isSingle = field !== null && !SPREAD_FIELDS.includes(field);
    const rivals = columns.filter((other) => isSingle && other.field === field && !isChosen(other));
    for (const rival of rivals) rival.field = null;
    Object.assign(column, { field, isFree: false });
  }
  const notes = guess(columns, hasKnownHeadings);
  if (!hasKnownHeadings && columns.length > 1 && !columns.some(isChosen)) {
    notes.push(
      "Few headings were recognised, so a quantity or a serial number may have been missed.",
    );
  }
  const implied = lookUpAll(IMPLIED_SYSTEMS, table.headings.map(plainHeading).join(" "));
  return {
    columns: columns.map(({ heading, field, examples }) => ({ heading, field, examples })),
    notes,
    impliedSystem: implied.length === 1 ? implied[0] : undefined,
  };
}
