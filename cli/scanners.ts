import { findScanner } from "#actions/scanners";
import { SCANNERS, SCANNER_NAMES, type ScannerName } from "#domain/scanners";
import { type Installation, findOrInstall } from "#embedded/postgres";

export function scannerInstallation(name: ScannerName): Installation<string> {
  const { label, aptPackage, brewFormula, programs } = SCANNERS[name];
  return {
    name: label,
    find: () => findScanner(name),
    aptPackage,
    brewArguments: [brewFormula],
    otherwise: `Put ${programs[0]} on the PATH. Debian's package is ${aptPackage}.`,
  };
}

export async function findOrInstallScanners(): Promise<void> {
  for (const name of SCANNER_NAMES) await findOrInstall(scannerInstallation(name));
}
