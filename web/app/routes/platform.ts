import { type Loader, type Route, adminTab, publicRoute } from "./route.ts";

const legalPage: Loader = () => import("#web/features/platform/LegalPage.tsx");

export const platformRoutes: Route[] = [
  publicRoute("/cookie-policy", legalPage),
  publicRoute("/privacy-policy", legalPage),
  publicRoute("/user-agreement", legalPage),
  adminTab("/admin/flags", "Feature flags", () => import("#web/features/platform/FlagsPage.tsx")),
  adminTab(
    "/admin/legal",
    "Legal pages",
    () => import("#web/features/platform/LegalEditorPage.tsx"),
  ),
];
