import type { Route } from "./route.ts";
import { scanningPage } from "./scanning-route.ts";

export const scanningRoutes: Route[] = [
  ...scanningPage("/activity", () => import("#web/features/scanning/ActivityPage.tsx")),
];
