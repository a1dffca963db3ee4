import {
  SCANNING_KINDS,
  SCANNING_OVERVIEW_PATH,
  SCANNING_PATH,
  STAFF_SCANNING_PATH,
  type ScanningKind,
} from "#domain/projects";
import { PROJECT_READERS } from "#domain/tenancy";
import type { Loader, Route } from "./route.ts";

const layout: Loader = () => import("#web/features/scanning/layout/ScanningLayout.tsx");
const pageOfProjectKind: Loader = () => import("../PageOfKind.tsx");

/** One page of a scanning project, for clients and for staff. The layout gives the heading. */
export function scanningPage(
  path: string,
  page: Loader,
  kinds: readonly ScanningKind[] = SCANNING_KINDS,
): Route[] {
  const common = { roles: PROJECT_READERS, layout };
  const forClients = kinds.map((kind): Route => ({
    ...common,
    path: `${SCANNING_PATH}/${kind}${path}`,
    groups: ["partner", "customer"],
    under: SCANNING_OVERVIEW_PATH,
    page,
  }));
  const forStaff: Route = {
    ...common,
    path: `${STAFF_SCANNING_PATH}/:id${path}`,
    groups: ["platform"],
    page: kinds.length === SCANNING_KINDS.length ? page : pageOfProjectKind,
    pageOfKind: Object.fromEntries(kinds.map((kind) => [kind, page])),
  };
  return [...forClients, forStaff];
}

/** A staff address does not name the kind, so the pages that share one become a single route. */
export function mergeKinds(routes: Route[]): Route[] {
  const merged: Route[] = [];
  for (const route of routes) {
    const earlier = route.pageOfKind && merged.find(({ path }) => path === route.path);
    if (earlier) earlier.pageOfKind = { ...earlier.pageOfKind, ...route.pageOfKind };
    else merged.push({ ...route });
  }
  return merged;
}
