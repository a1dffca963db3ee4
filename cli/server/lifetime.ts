import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logError, printProgress } from "../output.ts";

const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;
const PATIENCE_PER_PART_MS = 5000;
const PATIENCE_IN_ALL_MS = 30_000;

export interface Part {
  close(): Promise<unknown>;
}

export interface Lifetime {
  /** Aborted when the process is asked to stop. */
  signal: AbortSignal;
  /** Has a part closed at the end, before all those that came earlier. */
  own<T extends Part>(part: T): T;
  /** Reports the next step of starting up, or ends the start-up if a stop was asked for. */
  announce(step: string): void;
}

function signalOnStopRequest(): AbortSignal {
  const controller = new AbortController();
  // Repeats change nothing: npm passes on a Ctrl-C that the terminal has already delivered.
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());
  controller.signal.addEventListener("abort", () => {
    printProgress("Stopping");
    setTimeout(() => process.exit(1), PATIENCE_IN_ALL_MS).unref();
  });
  return controller.signal;
}

async function closeInReverse(parts: Part[]): Promise<void> {
  for (const part of parts.toReversed()) {
    await Promise.race([part.close().catch(logError), sleep(PATIENCE_PER_PART_MS)]);
  }
}

/** Starts a server, runs it until a signal arrives, closes all that it owns, and exits. */
export async function runUntilStopped(start: (lifetime: Lifetime) => Promise<void>): Promise<void> {
  const signal = signalOnStopRequest();
  const parts: Part[] = [];
  try {
    await start({
      signal,
      own(part) {
        parts.push(part);
        return part;
      },
      announce(step) {
        signal.throwIfAborted();
        printProgress(step);
      },
    });
    if (!signal.aborted) await once(signal, "abort");
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await closeInReverse(parts);
  }
  process.exit(0);
}
