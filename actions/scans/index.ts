import type { Handlers } from "#actions/common";
import { scanReadiness } from "./readiness.ts";
import { runPortalScan } from "./run-portal-scan.ts";
import { retryScan, startScan } from "./start-scan.ts";
import { findDueScans, setWeeklyScan, startWeeklyScan } from "./weekly.ts";

export { scanProject } from "./run-portal-scan.ts";

export const handlers = {
  actions: { scanReadiness, startScan, retryScan, setWeeklyScan },
  jobs: [findDueScans, startWeeklyScan],
  longJobs: [runPortalScan],
} satisfies Handlers;
