import type { Route } from "./route.ts";

export const toDoRoutes: Route[] = [];
