import { EVERYONE, type Route, adminTab, settingsTab } from "./route.ts";

export const notificationRoutes: Route[] = [
  {
    path: "/inbox",
    groups: EVERYONE,
    page: () => import("#web/features/notifications/InboxPage.tsx"),
  },
  settingsTab(
    "/settings/notifications",
    "Notifications",
    () => import("#web/features/notifications/settings/NotificationSettingsPage.tsx"),
  ),
  adminTab("/outbox", "Mail", () => import("#web/features/notifications/OutboxPage.tsx")),
];
