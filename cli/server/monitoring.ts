import type { Logger } from "pino";
import type { Core } from "#actions";
import type { Database } from "#actions/common";
import type { Monitor } from "#actions/operations";
import type { SignInEvent } from "#embedded/identity";
import { logError, redirectOutput } from "../output.ts";
import type { ProcessSettings } from "../settings.ts";
import type { Lifetime } from "./lifetime.ts";
import { type Listener, listen } from "./listener.ts";
import { createLog, loggable } from "./log.ts";
import type { Metrics } from "./metrics.ts";

/** These come several times a second, or once more for every GraphQL request. */
const ROUTINE = new Set(["/healthz", "/internal/auth", "/internal/actions"]);

export interface RequestReport {
  requestId: string;
  method: string;
  /** The pattern, never the path or the query, which can hold a token. */
  route: string;
  status: number;
  seconds: number;
  address?: string;
}

export interface Monitoring extends Monitor {
  requestEnded(report: RequestReport): void;
}

export interface ProcessMonitoring extends Monitoring {
  signInTried: (event: SignInEvent) => void;
  /** Does nothing without METRICS_PORT. Gives the listeners that it opened. */
  serveMetrics(core: Core, probe: Database, listener: Listener): Promise<Listener[]>;
}

function timed({ seconds, ...fields }: { seconds: number }): object {
  return { ...fields, ms: Math.round(seconds * 1000) };
}

function reportingTo(log: Logger, metrics: Metrics | undefined): Monitoring {
  return {
    requestEnded(report) {
      const isRoutine = ROUTINE.has(report.route) && report.status < 400;
      log[isRoutine ? "debug" : "info"](timed(report), "request");
      metrics?.requestEnded(report);
    },
    actionEnded(report) {
      log.info(timed(report), "action");
      metrics?.actionEnded(report);
    },
    jobEnded(report) {
      log[report.outcome === "failed" ? "warn" : "info"](timed(report), "job");
      metrics?.jobEnded(report);
    },
    jobsFreed(count) {
      log.warn({ count }, "Freed the jobs of a worker that has gone");
      metrics?.jobsFreed(count);
    },
  };
}

/** From here on, the process's faults go to the log, and in JSON so does its progress. */
export async function startMonitoring(
  settings: ProcessSettings,
  lifetime: Lifetime,
  usualFormat: "json" | "text" = process.stderr.isTTY ? "text" : "json",
): Promise<ProcessMonitoring> {
  const { LOG_FORMAT: format = usualFormat, METRICS_HOST, METRICS_PORT } = settings;
  const log = createLog(settings, format);
  const metrics =
    METRICS_PORT === undefined ? undefined : (await import("./metrics.ts")).createMetrics();
  redirectOutput({
    ...(format === "json" && { progress: (line: string) => log.info(line) }),
    error(error) {
      log.error({ error: loggable(error) }, "fault");
      metrics?.errorLogged();
    },
  });
  // Node's own listener would write lines that are not JSON.
  process.removeAllListeners("warning");
  process.on("warning", (warning) => log.warn({ error: loggable(warning) }, "warning"));
  // Node would print every field of the error.
  process.on("uncaughtException", (error) => {
    logError(error);
    process.exit(1);
  });

  return {
    ...reportingTo(log, metrics),
    signInTried: (event) => log[event.outcome === "accepted" ? "info" : "warn"](event, "sign-in"),
    async serveMetrics(core, probe, listener) {
      if (!metrics || METRICS_PORT === undefined) return [];
      const { createMetricsApp } = await import("./metrics-app.ts");
      const own = lifetime.own(await listen(METRICS_HOST, METRICS_PORT, "METRICS_PORT"));
      lifetime.own(await own.serve(createMetricsApp(metrics.registry, { core, probe, listener })));
      lifetime.announce(`Serving metrics at ${own.url}/metrics`);
      return [own];
    },
  };
}
