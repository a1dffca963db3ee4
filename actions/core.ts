import type pg from "pg";
import { type Runtime, databaseOn, openPool } from "#actions/common";
import { watchedAdapters } from "#actions/integrations";
import { type Monitor, trackingErrors } from "#actions/operations";
import { ALL_LANES, type Lane } from "#domain/operations";
import { type Worker, startWorker } from "./worker.ts";

export interface CoreOptions extends Omit<Runtime, "database"> {
  databaseUrl: string;
  /** The most connections that requests and jobs use between them. */
  poolSize?: number;
  monitor?: Monitor;
}

/** The service without its routes, which is all that a worker needs. */
export interface Core {
  runtime: Runtime;
  pools: Map<"main" | "queue", pg.Pool>;
  /** Given no lanes, it leaves every job to other processes. */
  startJobs: (lanes?: readonly Lane[]) => Promise<void>;
  stopJobs: () => Promise<void>;
  close: () => Promise<void>;
}

export function createCore({ databaseUrl, poolSize, monitor, ...given }: CoreOptions): Core {
  const pool = openPool(databaseUrl, poolSize);
  const database = databaseOn(pool);
  const runtime: Runtime = { ...given, database, onError: trackingErrors(database, given.onError) };
  const pools: Core["pools"] = new Map([["main", pool]]);
  let worker: Worker | undefined;
  const stopJobs = async (): Promise<void> => worker?.stop();

  return {
    runtime,
    pools,
    async startJobs(lanes = ALL_LANES) {
      // Only a service that is at work speaks for the installation's integrations.
      Object.assign(runtime, watchedAdapters(runtime));
      runtime.scansElsewhere = !lanes.includes("scans");
      if (lanes.length === 0) return;
      worker = await startWorker(runtime, { databaseUrl, lanes, monitor });
      pools.set("queue", worker.pool);
    },
    stopJobs,
    async close() {
      await stopJobs();
      await database.destroy();
    },
  };
}
