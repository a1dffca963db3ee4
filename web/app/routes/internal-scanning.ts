import type { Route } from "./route.ts";

export const internalScanningRoutes: Route[] = [];
