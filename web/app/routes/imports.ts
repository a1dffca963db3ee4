import { PATHS } from "#domain/organisations";
import type { Route } from "./route.ts";

export const importRoutes: Route[] = [
  {
    path: "/client/import",
    groups: ["partner", "platform"],
    roles: ["partner-admin", "platform-admin"],
    flag: "client-manager",
    despiteFlag: "platform-admin",
    under: PATHS.organisations,
    page: () => import("#web/features/imports/ImportPage.tsx"),
  },
];
