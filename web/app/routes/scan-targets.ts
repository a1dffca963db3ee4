import type { Route } from "./route.ts";

export const scanTargetRoutes: Route[] = [];
