import Fastify, { type FastifyInstance } from "fastify";
import { Gauge, type Registry } from "prom-client";
import { type Core, type LaneState, queueState } from "#actions";
import type { Database } from "#actions/common";
import type { Listener } from "./listener.ts";

export interface Gauged {
  core: Core;
  /** A connection of its own, so that a full pool can still be seen. */
  probe: Database;
  listener: Listener;
}

function gaugeIn(registry: Registry, name: string, help: string, labelNames: string[] = []): Gauge {
  return new Gauge({ name, help, labelNames, registers: [registry] });
}

/** Gives the function that brings them up to date. */
function queueGauges(registry: Registry, probe: Database): () => Promise<void> {
  const up = gaugeIn(registry, "gatehouse_database_up", "1 if the database answered just now.");
  const jobs = gaugeIn(registry, "gatehouse_queue_jobs", "Jobs in the queue.", ["lane", "state"]);
  const wait = gaugeIn(
    registry,
    "gatehouse_queue_oldest_wait_seconds",
    "How long the oldest waiting job has been due.",
    ["lane"],
  );
  const workers = gaugeIn(registry, "gatehouse_workers", "Processes that run a lane.", ["lane"]);
  return async () => {
    const lanes = await queueState(probe).catch((): LaneState[] => []);
    up.set(lanes.length > 0 ? 1 : 0);
    for (const gauge of [jobs, wait, workers]) gauge.reset();
    for (const { lane, ...now } of lanes) {
      for (const state of ["waiting", "running", "failed"] as const) {
        jobs.set({ lane, state }, now[state]);
      }
      wait.set({ lane }, now.oldestWaitSeconds);
      workers.set({ lane }, now.workers);
    }
  };
}

function processGauges(registry: Registry, { core, listener }: Gauged): () => void {
  const connections = gaugeIn(registry, "gatehouse_pool_connections", "Open connections.", [
    "pool",
    "state",
  ]);
  const waiting = gaugeIn(registry, "gatehouse_pool_waiting", "Work with no connection.", ["pool"]);
  const sockets = gaugeIn(registry, "gatehouse_open_sockets", "Open WebSockets.");
  return () => {
    for (const [pool, { totalCount, idleCount, waitingCount }] of core.pools) {
      connections.set({ pool, state: "busy" }, totalCount - idleCount);
      connections.set({ pool, state: "idle" }, idleCount);
      waiting.set({ pool }, waitingCount);
    }
    sockets.set(listener.openSockets());
  };
}

export function createMetricsApp(registry: Registry, gauged: Gauged): FastifyInstance {
  const readQueue = queueGauges(registry, gauged.probe);
  const readProcess = processGauges(registry, gauged);
  return Fastify().get("/metrics", async (_request, reply) => {
    await readQueue();
    readProcess();
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
