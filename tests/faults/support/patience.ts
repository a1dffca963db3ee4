import { setTimeout as sleep } from "node:timers/promises";
import { vi } from "vitest";

/** Only turns a hang into a message. */
export const PATIENCE_MS = 120_000;

/** Tries until it does not throw. */
export function eventually<Result>(attempt: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(attempt, { timeout: PATIENCE_MS, interval: 100 });
}

/** The same for a condition whose errors are failures. */
export async function until(what: string, isTrue: () => boolean): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (!isTrue()) {
    if (Date.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(10);
  }
}
