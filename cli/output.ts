import { inspect } from "node:util";

export function printProgress(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function printResult(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Logs a fault that the server survives. Only the stack: an error's fields can hold secrets. */
export function logError(error: unknown): void {
  const description = error instanceof Error ? error.stack : inspect(error);
  process.stderr.write(`${new Date().toISOString()} ${description}\n`);
  if (error instanceof Error && error.cause) logError(error.cause);
}
