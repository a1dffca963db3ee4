import { type Route, adminTab } from "./route.ts";

export const operationRoutes: Route[] = [
  adminTab("/admin/audit", "Audit trail", () => import("#web/features/audit/AuditTrailPage.tsx")),
  adminTab(
    "/admin/jobs",
    "Failed jobs",
    () => import("#web/features/operations/FailedJobsPage.tsx"),
  ),
  adminTab("/admin/errors", "Errors", () => import("#web/features/operations/ErrorsPage.tsx")),
  adminTab("/console", "Console", () => import("#web/features/operations/ConsolePage.tsx")),
];
