import type { Context } from "#actions/common";
import { workersOf } from "#actions/operations";
import { SCANNER_NAMES, type ScannerName } from "#domain/scanners";
import { findScanner } from "./find-scanner.ts";

export function scannersHere(): ScannerName[] {
  return SCANNER_NAMES.filter((name) => findScanner(name));
}

/** Those that a scan can count on, whichever worker takes it. */
export async function availableScanners({ tx, scansElsewhere }: Context): Promise<ScannerName[]> {
  if (!scansElsewhere) return scannersHere();
  const workers = await workersOf(tx, "scans");
  if (workers.length === 0) return [];
  return SCANNER_NAMES.filter((name) => workers.every(({ scanners }) => scanners.includes(name)));
}
