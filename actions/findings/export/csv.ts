import { Readable } from "node:stream";
import { COLUMNS, type Value } from "./columns.ts";
import type { Line } from "./lines.ts";

/** A spreadsheet may skip white space, and may take the full-width signs for the plain ones. */
const STARTS_A_FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function csvCell(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = STARTS_A_FORMULA.test(value) ? `'${value}` : value;
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvRow(values: Value[]): string {
  return `${values.map(csvCell).join(",")}\r\n`;
}

async function* chunksOf(batches: AsyncIterable<Line[]>): AsyncGenerator<string> {
  // The byte-order mark makes Excel read it as UTF-8.
  yield `\uFEFF${csvRow(COLUMNS.map(({ heading }) => heading))}`;
  for await (const lines of batches) {
    yield lines.map((line) => csvRow(COLUMNS.map(({ value }) => value(line)))).join("");
  }
}

/** It reads a batch only when the last has been sent. */
export function streamCsv(batches: AsyncIterable<Line[]>): Readable {
  return Readable.from(chunksOf(batches), { objectMode: false });
}
