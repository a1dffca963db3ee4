import type { Handlers } from "#actions/common";
import { removeReport, removeReportFile, updateReport } from "./change-report.ts";
import { reportUploadRoutes } from "./upload-routes.ts";

export { addReport } from "./add-report.ts";

export const handlers = {
  actions: { updateReport, removeReport, removeReportFile },
  routes: [reportUploadRoutes],
} satisfies Handlers;
