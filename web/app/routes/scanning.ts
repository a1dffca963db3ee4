import type { Route } from "./route.ts";

export const scanningRoutes: Route[] = [];
