import { EVERYONE, type Route, adminTab } from "./route.ts";

export const notificationRoutes: Route[] = [
  {
    path: "/inbox",
    groups: EVERYONE,
    page: () => import("#web/features/notifications/InboxPage.tsx"),
  },
  adminTab("/outbox", "Mail", () => import("#web/features/notifications/OutboxPage.tsx")),
];
