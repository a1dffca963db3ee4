import { Counter, Histogram, Registry, collectDefaultMetrics } from "prom-client";
import type { Monitoring } from "./monitoring.ts";

const REQUEST_BUCKETS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30];
const JOB_BUCKETS = [0.1, 1, 10, 60, 600, 3600];
/** The library's gauges whose names break Prometheus's rules. Each repeats another's sum. */
const MISNAMED = ["handles", "requests", "resources"].map((kind) => `nodejs_active_${kind}_total`);

export interface Metrics extends Monitoring {
  registry: Registry;
  errorLogged(): void;
}

/** Every label's values are names in our own code, so their number is bounded and none is a tenant's. */
export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  for (const name of MISNAMED) registry.removeSingleMetric(name);
  const registers = [registry];
  const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
    new Counter({ name, help, labelNames, registers });
  const histogram = (
    name: string,
    help: string,
    labelNames: string[],
    buckets: number[],
  ): Histogram => new Histogram({ name, help, labelNames, buckets, registers });

  const requests = counter("gatehouse_http_requests_total", "Requests, by route pattern.", [
    "method",
    "route",
    "status",
  ]);
  const requestTimes = histogram(
    "gatehouse_http_request_duration_seconds",
    "Time to answer a request.",
    ["route"],
    REQUEST_BUCKETS,
  );
  const actions = counter("gatehouse_actions_total", "Actions called.", ["action", "outcome"]);
  const actionTimes = histogram(
    "gatehouse_action_duration_seconds",
    "Time to perform an action.",
    ["action"],
    REQUEST_BUCKETS,
  );
  // Not "job": Prometheus gives that label to every series itself.
  const jobs = counter("gatehouse_jobs_total", "Tries at jobs.", ["lane", "task", "outcome"]);
  const jobTimes = histogram(
    "gatehouse_job_duration_seconds",
    "Time that a try at a job took.",
    ["lane", "task"],
    JOB_BUCKETS,
  );
  const freed = counter("gatehouse_jobs_freed_total", "Jobs taken back from dead workers.");
  const errors = counter("gatehouse_errors_total", "Faults written to the log.");

  return {
    registry,
    requestEnded({ method, route, status, seconds }) {
      requests.inc({ method, route, status });
      requestTimes.observe({ route }, seconds);
    },
    actionEnded({ action, outcome, seconds }) {
      actions.inc({ action, outcome });
      actionTimes.observe({ action }, seconds);
    },
    jobEnded({ lane, job: task, outcome, seconds }) {
      jobs.inc({ lane, task, outcome });
      jobTimes.observe({ lane, task }, seconds);
    },
    jobsFreed: (count) => freed.inc(count),
    errorLogged: () => errors.inc(),
  };
}
