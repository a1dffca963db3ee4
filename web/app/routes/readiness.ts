import { HeartPulse } from "lucide-react";
import { PATHS, organisationPath } from "#domain/organisations";
import { CLIENT_SIDE } from "#domain/tenancy";
import { clientLayout } from "./organisations.ts";
import type { Route } from "./route.ts";

export const readinessRoutes: Route[] = [
  {
    path: "/application/readiness",
    groups: ["partner", "customer"],
    roles: CLIENT_SIDE,
    page: () => import("#web/features/readiness/ReadinessPage.tsx"),
    nav: { label: "Readiness", icon: HeartPulse },
  },
  {
    path: `${organisationPath(":orgId")}/readiness`,
    groups: ["partner", "platform"],
    roles: ["partner-admin", "platform-admin"],
    under: PATHS.organisations,
    layout: clientLayout,
    page: () => import("#web/features/clients/ClientReadinessPage.tsx"),
  },
];
