import { scrub } from "./scrub.ts";

export const FAULT_SOURCES = { server: "Server", job: "Job", browser: "Browser" } as const;
export const FAULT_LENGTHS = { place: 200, message: 500, stack: 4000 } as const;

export interface Fault {
  source: keyof typeof FAULT_SOURCES;
  /** The job's name, or the page's path. */
  place: string;
  message: string;
  stack: string;
}

/** Postgres quotes a value that it cannot read, and so does JSON.parse. */
function quotesItsInput(error: unknown, code: unknown): boolean {
  return error instanceof SyntaxError || (typeof code === "string" && /^22[\dA-Z]{3}$/.test(code));
}

/** Only the message and stack are read, since an error's other fields can hold secrets. */
export function faultOf(source: Fault["source"], place: string, error: unknown): Fault {
  const { message, stack = "" } = error instanceof Error ? error : { message: String(error) };
  const { code } = (error ?? {}) as { code?: unknown };
  // A refused connection has a code and no message.
  const words = message || (typeof code === "string" ? code : "No message");
  const safe = quotesItsInput(error, code) ? words.replace(/["'].*["']/s, "[hidden]") : words;
  return scrubbed({ source, place, message: safe, stack: stack.replace(words, () => safe) });
}

export function scrubbed({ source, place, message, stack }: Fault): Fault {
  return {
    source,
    place: scrub(place, FAULT_LENGTHS.place),
    message: scrub(message, FAULT_LENGTHS.message),
    stack: scrub(stack, FAULT_LENGTHS.stack),
  };
}

/** Equal for faults that differ only in their ids and numbers, or in the page they were met on. */
export function kindOf({ source, place, message }: Fault): string {
  const pattern = message.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d+/gi, "0");
  return JSON.stringify([source, source === "job" ? place : "", pattern]);
}
