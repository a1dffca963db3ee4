import { countOf, listOf } from "#domain/common";
import type { Addition, ImportPlan } from "./plan.ts";
import type { Cells } from "./tidy.ts";

export type ImportCounts = Record<Addition, number>;

export interface PreviewRow {
  /** The row's number in the file. */
  id: number;
  cells: Cells;
  adds: Addition[];
  problems: string[];
}

export interface ImportPreview {
  rows: PreviewRow[];
  counts: ImportCounts;
  rowsWithProblems: number;
  /** Columns, sheets and totals that were not read. */
  leftOut: string[];
}

export function previewOf({ rows, clients }: ImportPlan, leftOut: string[]): ImportPreview {
  const emails = clients.flatMap(({ contacts }) => contacts.map((each) => each.contactEmail));
  return {
    rows: rows.map(({ number, cells, adds, problems }) => ({ id: number, cells, adds, problems })),
    counts: {
      client: clients.filter(({ existing }) => !existing).length,
      contact: new Set(emails).size,
      certificate: clients.flatMap(({ certificates }) => certificates).length,
    },
    rowsWithProblems: rows.filter(({ problems }) => problems.length > 0).length,
    leftOut,
  };
}

/** "3 clients and 1 certificate". Empty where there is nothing. */
export function describeCounts(counts: ImportCounts): string {
  const given = Object.entries(counts).filter(([, count]) => count > 0);
  return listOf(given.map(([thing, count]) => countOf(count, thing)));
}
