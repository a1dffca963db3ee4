import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { countOf } from "#domain/common";
import { ScannerTimeout } from "./scanner-fault.ts";

const WARDEN = fileURLToPath(new URL("warden.mjs", import.meta.url));
const KEPT_OF_ERRORS = 2000;
const LAST_OUTPUT_MS = 5000;

export interface Run {
  /** From `inTemporaryFolder`. It is the program's home, and is removed if the program is stopped. */
  folder: string;
  signal: AbortSignal;
  /** A program's own limits are no help once it has hung. */
  limitMinutes: number;
  environment?: Record<string, string>;
  onLine?: (line: string) => void;
}

/** A child that has left the program's process group could hold its output open for ever. */
function stopReadingAfterExit(warden: ChildProcess): void {
  warden.once("exit", () => {
    const timer = setTimeout(() => {
      warden.stdout?.destroy();
      warden.stderr?.destroy();
    }, LAST_OUTPUT_MS);
    warden.once("close", () => clearTimeout(timer));
  });
}

/**
 * Runs a program with no shell and none of the server's settings. It throws only when stopped, or
 * with a `ScannerTimeout`.
 */
export async function runProgram(
  program: string,
  args: string[],
  { folder, signal, limitMinutes, environment, onLine }: Run,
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
  stopReadingAfterExit(warden);

  const late = new AbortController();
  const timer = setTimeout(() => {
    late.abort(new ScannerTimeout(path.basename(program), countOf(limitMinutes, "minute")));
  }, limitMinutes * 60_000);
  const stop = (): void => void warden.stdin.destroy();
  signal.addEventListener("abort", stop);
  late.signal.addEventListener("abort", stop);
  try {
    await once(warden, "close");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
  signal.throwIfAborted();
  late.signal.throwIfAborted();
  return { code: warden.exitCode, errors };
}
