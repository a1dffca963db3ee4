import { Radar } from "lucide-react";
import { SCANNING_OVERVIEW_PATH, STAFF_SCANNING_PATH } from "#domain/projects";
import { RESULT_READERS, REVIEWERS } from "#domain/tenancy";
import type { Loader, Route } from "./route.ts";
import { scanningPage } from "./scanning-route.ts";

const OLDER_PATH = "/application/vulnerability-scanner";

const nav = { label: "Vulnerability scanning", icon: Radar };
const olderAddress: Loader = () => import("#web/features/scanning/older/OlderAddressPage.tsx");

const PROJECT_PAGES: Record<string, Loader> = {
  "/dashboard": () => import("#web/features/scanning/dashboard/DashboardPage.tsx"),
  "/findings": () => import("#web/features/scanning/FindingsPage.tsx"),
  "/details/:scanResultId": () => import("#web/features/scanning/DetailsPage.tsx"),
  "/fixed": () => import("#web/features/scanning/FixedPage.tsx"),
  "/scans": () => import("#web/features/scanning/scans/ScansPage.tsx"),
  "/scans/:scanId": () => import("#web/features/scanning/scans/ScanPage.tsx"),
  "/compare": () => import("#web/features/scanning/compare/ComparePage.tsx"),
  "/activity": () => import("#web/features/scanning/ActivityPage.tsx"),
  "": () => import("#web/features/scanning/StartPage.tsx"),
};

const OLDER_PAGES = [
  "/dashboard",
  "/scan/:resultId",
  ...["/external-scanning", "/web-application-scanning"].flatMap((kind) =>
    ["", "/:scanId", "/scan/:resultId", "/:scanId/scan/:resultId"].map((page) => kind + page),
  ),
];

function forClients(path: string, page: Loader): Route {
  const groups: Route["groups"] = ["partner", "customer"];
  return { path, page, groups, roles: RESULT_READERS, under: SCANNING_OVERVIEW_PATH };
}

export const scanningRoutes: Route[] = [
  {
    ...forClients(
      SCANNING_OVERVIEW_PATH,
      () => import("#web/features/scanning/lists/OverviewPage.tsx"),
    ),
    nav,
  },
  {
    path: STAFF_SCANNING_PATH,
    groups: ["platform", "partner"],
    roles: RESULT_READERS,
    page: () => import("#web/features/scanning/lists/ProjectsPage.tsx"),
    nav: { ...nav, roles: REVIEWERS },
    under: SCANNING_OVERVIEW_PATH,
  },
  ...Object.entries(PROJECT_PAGES).flatMap(([path, page]) => scanningPage(path, page)),
  ...OLDER_PAGES.map((path) => forClients(OLDER_PATH + path, olderAddress)),
  forClients(
    `${OLDER_PATH}/previous-scans`,
    () => import("#web/features/scanning/older/PreviousScansPage.tsx"),
  ),
];
