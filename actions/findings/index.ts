import type { Handlers } from "#actions/common";
import { exportRoutes } from "./export/routes.ts";
import { importReport } from "./import/import-report.ts";
import { importRoutes } from "./import/routes.ts";
import { exploitedListRoutes, fetchExploitedList } from "./known-exploited/load-list.ts";
import { recountFindings } from "./recount.ts";
import { findStaleReviews, reviewFindings } from "./review.ts";
import { cancelScan } from "./scans/cancel-scan.ts";

export { allFindingsAsCsv } from "./export/all-findings.ts";
export { importAsOperator } from "./import/operator.ts";
export { ReportReader } from "./import/report-reader.ts";
export * from "./import/upload.ts";
export {
  fetchExploitedList,
  loadExploitedList,
  tryExploitedFeed,
} from "./known-exploited/load-list.ts";
export { recordFindings } from "./merge/record-findings.ts";
export { FIRST_REPORTER, SHOWS_GONE, isClientsOwn } from "./merge/settle-statuses.ts";
export { recount } from "./recount.ts";
export { reviewFindings } from "./review.ts";
export * from "./scanning-project.ts";
export * from "./subscribed.ts";
export { cancelScan } from "./scans/cancel-scan.ts";
export * from "./scans/record-scan.ts";
export * from "./scans/run-scan.ts";
export { type Scan, addScan, endScan, finishScan, readScan } from "./scans/scan.ts";

export const handlers = {
  actions: { cancelScan },
  jobs: [recountFindings, reviewFindings, findStaleReviews, fetchExploitedList],
  longJobs: [importReport],
  routes: [exportRoutes, importRoutes, exploitedListRoutes],
} satisfies Handlers;
