import { type Route, publicRoute } from "./route.ts";

export const accountRoutes: Route[] = [
  publicRoute("/first-admin/:token", () => import("#web/features/accounts/FirstAdminPage.tsx")),
  publicRoute("/set-password/:token", () => import("#web/features/accounts/SetPasswordPage.tsx")),
];
