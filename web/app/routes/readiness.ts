import type { Route } from "./route.ts";

export const readinessRoutes: Route[] = [];
