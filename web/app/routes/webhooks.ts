import { type Loader, type Route, settingsTab } from "./route.ts";

const page: Loader = () => import("#web/features/webhooks/WebhooksPage.tsx");

export const webhooksRoutes: Route[] = [
  settingsTab("/settings/webhooks", "Webhooks", page, { roles: ["partner-admin"] }),
];
