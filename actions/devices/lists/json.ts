import { MAX_COLUMNS, tooManyColumns, tooManyRows, unreadable } from "#actions/files";
import { type Line, cleanCell } from "#domain/files";
import { LIMITS } from "./limits.ts";

type Item = Record<string, unknown>;

/** Deep enough for `hardware.model` and `custom_fields.OS.value`. */
const MOST_DEPTH = 3;

/** Where an API says that this reply is one page of several. */
const NEXT_PAGE = ["@odata.nextLink", "nextPageToken"];

export interface JsonTable {
  /** The headings are line 0, so that each device has its own number in the list. */
  lines: Line[];
  notes: string[];
}

function isItem(value: unknown): value is Item {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isJson(text: string): boolean {
  return /^\s*(?:\{\s*["}]|\[\s*[[{\]])/.test(text.slice(0, 1000));
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(`[${text.trim().replace(/\}\s*\n\s*\{/g, "},{")}]`);
    } catch {
      throw unreadable("The file is JSON, but it is damaged or cut short. Export it again.");
    }
  }
}

/** Intune's reports name the columns once, and give each device as an array. */
function itemsOfReport({ columns, values, Schema, Values }: Item): Item[] | undefined {
  const names = columns ?? Schema;
  const rows = values ?? Values;
  if (!Array.isArray(names) || !Array.isArray(rows)) return undefined;
  if (names.length > MAX_COLUMNS) throw tooManyColumns();
  if (rows.length > LIMITS.rows) throw tooManyRows(LIMITS);
  const headings = names
    .map((name: unknown) => (isItem(name) ? (name.Column ?? name.name) : name))
    .map((name) => (isPlain(name) ? String(name) : ""));
  return rows.map((row: unknown) => {
    if (!Array.isArray(row)) return isItem(row) ? row : {};
    return Object.fromEntries(headings.map((heading, at) => [heading, row[at]]));
  });
}

function isPlain(value: unknown): value is string | number | boolean {
  return typeof value !== "object";
}

/** The longest list of objects, whatever the API wraps it in. */
function itemsIn(value: unknown, depth = 0): Item[] {
  if (Array.isArray(value)) return value.filter(isItem);
  if (!isItem(value) || depth === MOST_DEPTH) return [];
  const report = itemsOfReport(value);
  if (report) return report;
  // PowerShell writes a list of one as the device alone.
  const values = Object.values(value);
  const isOneDevice = depth === 0 && Object.keys(value).some((key) => /name$|^os/i.test(key));
  const lists = values.map((inner) => itemsIn(inner, depth + 1));
  const longest = lists.toSorted((one, other) => other.length - one.length)[0] ?? [];
  const isRicher = values.filter(isPlain).length > Object.keys(longest[0] ?? {}).length;
  return isOneDevice && isRicher ? [value] : longest;
}

function cellsOf(item: Item, prefix = "", depth = 1): [heading: string, text: string][] {
  return Object.entries(item).flatMap(([key, value]) => {
    if (isItem(value))
      return depth < MOST_DEPTH ? cellsOf(value, `${prefix}${key}.`, depth + 1) : [];
    const text = [value].flat().filter(isPlain).join(" ");
    return [[prefix + key, cleanCell(text)]];
  });
}

/** Lays out an API's reply, or one object to a line, as a table. */
export function readJson(text: string): JsonTable {
  const reply = parse(text);
  const items = itemsIn(reply);
  if (items.length === 0) throw unreadable("The file is JSON, but it holds no list of devices.");
  if (items.length > LIMITS.rows) throw tooManyRows(LIMITS);
  const places = new Map<string, number>();
  const rows = items.map((item, index) => {
    const cells: string[] = [];
    for (const [heading, cell] of cellsOf(item)) {
      const place = places.get(heading) ?? places.size;
      if (place >= MAX_COLUMNS) throw tooManyColumns();
      places.set(heading, place);
      cells[place] = cell;
    }
    return { number: index + 1, cells: Array.from(cells, (cell = "") => cell) };
  });
  const hasMore = isItem(reply) && NEXT_PAGE.some((key) => reply[key]);
  const headings = { number: 0, cells: [...places.keys()].map(cleanCell) };
  return {
    lines: [headings, ...rows.filter(({ cells }) => cells.some(Boolean))],
    notes: hasMore ? ["The file is one page of a longer list, so some devices are not in it."] : [],
  };
}
