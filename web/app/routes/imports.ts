import type { Route } from "./route.ts";

export const importRoutes: Route[] = [];
