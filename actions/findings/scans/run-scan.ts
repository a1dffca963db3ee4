import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { type Attempt, type Context, type Runtime, transact } from "#actions/common";
import { Refusal, countOf } from "#domain/common";
import { UNDER_WAY } from "#domain/findings";
import { type Scan, failScan } from "./scan.ts";

export interface ScanRun {
  scan: Scan;
  /** Fires when the scan is cancelled or out of time, or the server is stopping. */
  signal: AbortSignal;
  /** Cheap to call often: only the latest is written. */
  progress: (percent: number, step: string) => void;
  transact: <Result>(work: (context: Context) => Promise<Result>) => Promise<Result>;
}

const MOST_TRIES = 3;
const WATCH_MS = 400;
const GAVE_UP = `It was interrupted ${MOST_TRIES} times by a fault on our side. Try again later.`;

async function beginTry(context: Context, id: string): Promise<Scan | undefined> {
  const scan = await context.tx
    .updateTable("project_scans")
    .set({ state: "running", progress: 0, step: null, metadata: null, started_at: context.now })
    .set("attempts", sql`attempts + 1`)
    .where("id", "=", id)
    .where("state", "in", UNDER_WAY)
    .returningAll()
    .executeTakeFirst();
  if (!scan || scan.attempts <= MOST_TRIES) return scan;
  await failScan(context, id, GAVE_UP);
  return undefined;
}

/** A restart is nobody's fault, so it does not use up a try. */
async function waitToRetry({ tx }: Context, scan: Scan, isRestart: boolean): Promise<void> {
  const attempts = scan.attempts - Number(isRestart);
  await tx
    .updateTable("project_scans")
    .set({ state: "queued", step: "Interrupted, and waiting to start again", attempts })
    .where("id", "=", scan.id)
    .where("state", "=", "running")
    .execute();
}

/** Writes the latest progress until `done`. It resolves early if the scan has been ended. */
async function watch(
  { database }: Runtime,
  id: string,
  latest: Pick<Scan, "progress" | "step">,
  done: AbortSignal,
): Promise<void> {
  for (;;) {
    await sleep(WATCH_MS, undefined, { signal: done });
    const stored = await database
      .selectFrom("project_scans")
      .select(["state", "progress", "step"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (stored.state !== "running") return;
    if (stored.progress === latest.progress && stored.step === latest.step) continue;
    await database
      .updateTable("project_scans")
      .set({ ...latest })
      .where("id", "=", id)
      .where("state", "=", "running")
      .execute();
  }
}

/**
 * The body of a scan's long job. `work` ends by calling `finishScan`. A `Refusal` that it throws
 * is the scan's failure; any other error is thrown on, so that the queue tries again.
 */
export async function runScan(
  runtime: Runtime,
  scanId: string,
  { stopping }: Attempt,
  { timeLimitMinutes }: { timeLimitMinutes: number },
  work: (run: ScanRun) => Promise<void>,
): Promise<void> {
  const inTransaction: ScanRun["transact"] = (step) => transact(runtime, { cause: "scan" }, step);
  const scan = await inTransaction((context) => beginTry(context, scanId));
  if (!scan) return;

  const interrupter = new AbortController();
  const { signal } = interrupter;
  const interrupt = (reason?: unknown): void => interrupter.abort(reason);
  const tooLong = `It was stopped at the time limit of ${countOf(timeLimitMinutes, "minute")}.`;
  const timer = setTimeout(interrupt, timeLimitMinutes * 60_000, new Refusal(tooLong));
  const onStopping = (): void => interrupt(new Error("The server is stopping"));
  stopping.addEventListener("abort", onStopping);
  if (stopping.aborted) onStopping();

  const latest: Pick<Scan, "progress" | "step"> = { progress: 0, step: null };
  const progress: ScanRun["progress"] = (percent, step) => {
    Object.assign(latest, { progress: Math.min(Math.max(Math.floor(percent) || 0, 0), 99), step });
  };
  const watching = watch(runtime, scanId, latest, signal).then(
    () => interrupt(new Refusal("The scan was cancelled.")),
    interrupt,
  );

  try {
    await work({ scan, signal, progress, transact: inTransaction });
  } catch (thrown) {
    const error: unknown = signal.aborted ? signal.reason : thrown;
    if (error instanceof Refusal) {
      return await inTransaction((context) => failScan(context, scanId, error.message));
    }
    await inTransaction((context) => waitToRetry(context, scan, stopping.aborted));
    throw error;
  } finally {
    clearTimeout(timer);
    stopping.removeEventListener("abort", onStopping);
    interrupt();
    await watching;
  }
}
