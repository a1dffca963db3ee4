import { Building2 } from "lucide-react";
import { CLIENT_MANAGERS } from "#domain/tenancy";
import type { Route } from "./route.ts";

export const organisationRoutes: Route[] = [
  {
    path: "/client/manager",
    groups: ["partner", "platform"],
    roles: CLIENT_MANAGERS,
    page: () => import("#web/features/clients/ClientsPage.tsx"),
    nav: { label: "Clients", icon: Building2 },
  },
  {
    path: "/client/manager/:orgId",
    groups: ["partner", "platform"],
    roles: CLIENT_MANAGERS,
    page: () => import("#web/features/clients/ClientPage.tsx"),
  },
];
