import { adminTab } from "./route.ts";

export const exploitedListRoute = adminTab(
  "/admin/exploited",
  "Exploited list",
  () => import("#web/features/findings/exploited/ExploitedListPage.tsx"),
);
