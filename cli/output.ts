import { inspect } from "node:util";

interface Destinations {
  progress: (line: string) => void;
  error: (error: unknown) => void;
}

/** Only the stack: an error's fields can hold secrets. */
function printError(error: unknown): void {
  const description = error instanceof Error ? error.stack : inspect(error);
  process.stderr.write(`${new Date().toISOString()} ${description}\n`);
  if (error instanceof Error && error.cause) printError(error.cause);
}

const destinations: Destinations = {
  progress: (line) => process.stderr.write(`${line}\n`),
  error: printError,
};

/** A server sends these to its log. */
export function redirectOutput(replacements: Partial<Destinations>): void {
  Object.assign(destinations, replacements);
}

export function printProgress(line: string): void {
  destinations.progress(line);
}

export function printResult(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Logs a fault that the server survives. */
export function logError(error: unknown): void {
  destinations.error(error);
}
