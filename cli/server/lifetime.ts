import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { logError, printProgress } from "../output.ts";

const STOP_SIGNALS = ["SIGTERM", "SIGINT", "SIGHUP"] as const;
const USUAL_SHUTDOWN_SECONDS = 20;
/** Once the time for work in flight is up, each part that is left gets this long to close. */
const OVERTIME_PER_PART_MS = 1500;
const OVERTIME_IN_ALL_MS = 10_000;

export interface Part {
  /** `patienceMs` is how long it may wait for work in flight. */
  close(patienceMs?: number): Promise<unknown>;
}

export interface Lifetime {
  /** Aborted when the process is asked to stop. */
  signal: AbortSignal;
  /** Has a part closed at the end, before all those that came earlier. */
  own<T extends Part>(part: T): T;
  /** Begins something as soon as a stop is asked for, while requests are still finishing. */
  onStop(begin: () => Promise<unknown>): void;
  /** Reports the next step of starting up, or ends the start-up if a stop was asked for. */
  announce(step: string): void;
}

function signalOnStopRequest(patienceMs: number): AbortSignal {
  const controller = new AbortController();
  // Repeats change nothing: npm passes on a Ctrl-C that the terminal has already delivered.
  for (const name of STOP_SIGNALS) process.on(name, () => controller.abort());
  controller.signal.addEventListener("abort", () => {
    printProgress("Stopping");
    setTimeout(() => process.exit(1), patienceMs + OVERTIME_IN_ALL_MS).unref();
  });
  return controller.signal;
}

async function closeInReverse(parts: Part[], deadline: number): Promise<void> {
  for (const part of parts.toReversed()) {
    const patienceMs = Math.max(deadline - Date.now(), 0);
    const overdue = sleep(patienceMs + OVERTIME_PER_PART_MS);
    await Promise.race([part.close(patienceMs).catch(logError), overdue]);
  }
}

/** Starts a server, runs it until a signal arrives, closes all that it owns, and exits. */
export async function runUntilStopped(
  start: (lifetime: Lifetime) => Promise<void>,
  shutdownSeconds = USUAL_SHUTDOWN_SECONDS,
): Promise<void> {
  const patienceMs = shutdownSeconds * 1000;
  const signal = signalOnStopRequest(patienceMs);
  const parts: Part[] = [];
  try {
    await start({
      signal,
      own(part) {
        parts.push(part);
        return part;
      },
      onStop(begin) {
        signal.addEventListener("abort", () => void begin().catch(logError));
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
    await closeInReverse(parts, Date.now() + patienceMs);
  }
  process.exit(0);
}
