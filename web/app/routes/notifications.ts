import { type Route, adminTab } from "./route.ts";

export const notificationRoutes: Route[] = [
  adminTab("/outbox", "Mail", () => import("#web/features/notifications/OutboxPage.tsx")),
];
