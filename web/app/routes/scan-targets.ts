import { type Route, adminTab, publicRoute } from "./route.ts";
import { scanningPage } from "./scanning-route.ts";

const KINDS = ["external", "web"] as const;

export const scanTargetRoutes: Route[] = [
  ...scanningPage("/target", () => import("#web/features/scan-targets/TargetsPage.tsx"), KINDS),
  ...scanningPage(
    "/target/active",
    () => import("#web/features/scan-targets/ActiveTargetsPage.tsx"),
    KINDS,
  ),
  adminTab(
    "/admin/scan-approvals",
    "Scan approvals",
    () => import("#web/features/scan-targets/ownership/ApprovalsPage.tsx"),
  ),
  publicRoute(
    "/scan-consent/:token",
    () => import("#web/features/scan-targets/consent/ConsentLinkPage.tsx"),
  ),
];
