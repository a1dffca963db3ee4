import { BRAND_EDITORS } from "#domain/branding";
import { type Loader, type Route, settingsTab } from "./route.ts";

const page: Loader = () => import("#web/features/branding/BrandingPage.tsx");

export const brandingRoutes: Route[] = [
  settingsTab("/settings/branding", "Branding", page, { roles: BRAND_EDITORS }),
];
