import type { Handlers } from "#actions/common";
import { runErasure } from "./erasure/job.ts";
import { eraseOrganisation, resumeErasure } from "./erasure/order.ts";
import { erasurePreview } from "./erasure/preview.ts";
import { exportRoutes } from "./export/download.ts";
import { expireExports } from "./export/expire.ts";
import { packExport } from "./export/job.ts";
import { requestOrganisationExport } from "./export/request.ts";

export { planTables } from "./erasure/catalogue.ts";
export { KEPT_TABLES } from "./erasure/kept.ts";
export { removeLeftovers } from "./erasure/leftovers.ts";
export { erasureOf, orderErasure, queueErasure } from "./erasure/order.ts";
export { previewErasure } from "./erasure/preview.ts";
export { KEPT_REFERENCES } from "./erasure/rules.ts";
export { packArchive } from "./export/archive.ts";
export * from "./operator.ts";

export const handlers = {
  actions: { requestOrganisationExport, erasurePreview, eraseOrganisation, resumeErasure },
  jobs: [expireExports],
  longJobs: [packExport, runErasure],
  routes: [exportRoutes],
} satisfies Handlers;
