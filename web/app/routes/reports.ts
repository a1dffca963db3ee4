import { FileText } from "lucide-react";
import { RESULT_READERS, REVIEWERS } from "#domain/tenancy";
import { EVERYONE, type Loader, type Route } from "./route.ts";

const page: Loader = () => import("#web/features/reports/ReportsPage.tsx");
const nav = { label: "Reports", icon: FileText };

export const reportRoutes: Route[] = [
  { path: "/reports", groups: ["customer"], page, nav },
  {
    path: "/client/reports",
    groups: EVERYONE,
    roles: RESULT_READERS,
    page,
    nav: { ...nav, roles: ["partner-admin", ...REVIEWERS] },
  },
];
