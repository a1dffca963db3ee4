import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const WARDEN = fileURLToPath(new URL("warden.mjs", import.meta.url));
const KEPT_OF_ERRORS = 2000;

/** A scanner crashed. Its message is for the operator. */
export class ScannerFault extends Error {}

export interface Run {
  /** From `inTemporaryFolder`. It is the program's home, and is removed if the program is stopped. */
  folder: string;
  signal: AbortSignal;
  environment?: Record<string, string>;
  onLine?: (line: string) => void;
}

export async function inTemporaryFolder<Result>(
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(os.tmpdir(), "gatehouse-scan-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Runs a program with no shell and none of the server's settings. It throws only when stopped. */
export async function runProgram(
  program: string,
  args: string[],
  { folder, signal, environment, onLine }: Run,
): Promise<{ code: number | null; errors: string }> {
  signal.throwIfAborted();
  const warden = spawn(process.execPath, [WARDEN, program, ...args], {
    cwd: folder,
    detached: true,
    env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: "C.UTF-8", ...environment },
  });
  let errors = "";
  warden.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors = (errors + text).slice(-KEPT_OF_ERRORS);
  });
  createInterface(warden.stdout).on("line", (line) => onLine?.(line));
  const stop = (): void => void warden.stdin.destroy();
  signal.addEventListener("abort", stop);
  await once(warden, "close").finally(() => signal.removeEventListener("abort", stop));
  signal.throwIfAborted();
  return { code: warden.exitCode, errors };
}
