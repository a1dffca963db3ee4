import { type Loader, type Route, publicRoute } from "./route.ts";

const legalPage: Loader = () => import("#web/features/platform/LegalPage.tsx");

export const platformRoutes: Route[] = [
  publicRoute("/cookie-policy", legalPage),
  publicRoute("/privacy-policy", legalPage),
  publicRoute("/user-agreement", legalPage),
];
