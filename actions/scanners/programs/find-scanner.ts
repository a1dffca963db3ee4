import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { Refusal } from "#domain/common";
import { SCANNERS, type ScannerName, missingScanner } from "#domain/scanners";
import { runProgram } from "./run-program.ts";
import { inTemporaryFolder } from "./temporary-folder.ts";

const VERSION_PATIENCE_MS = 20_000;

/** Looked for each time, so that installing a scanner needs no restart. */
export function findProgram(...names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((each) => path.isAbsolute(each));
  return folders
    .flatMap((folder) => names.map((name) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

export function findScanner(name: ScannerName): string | undefined {
  return findProgram(...SCANNERS[name].programs);
}

export function requireScanner(name: ScannerName): string {
  const program = findScanner(name);
  if (!program) throw new Refusal(missingScanner(name));
  return program;
}

/** Undefined for a scanner that is there but does not run. */
export async function versionOf(name: ScannerName): Promise<string | undefined> {
  const program = requireScanner(name);
  // testssl.sh tries connections even for --version, so its script is read instead.
  if (name === "testssl") return /VERSION="(\d[^"]*)"/.exec(await readFile(program, "utf8"))?.[1];
  let output = "";
  await inTemporaryFolder((folder) =>
    runProgram(program, ["--version"], {
      folder,
      signal: AbortSignal.timeout(VERSION_PATIENCE_MS),
      limitMinutes: 1,
      onLine: (line) => (output += `${line}\n`),
    }),
  );
  return /\d+(\.\d+)+/.exec(output)?.[0];
}
