import { PROJECT_WORKERS } from "#domain/tenancy";
import { type Loader, type Route, adminTab } from "./route.ts";
import { scanningPage } from "./scanning-route.ts";

const devicesPage: Loader = () => import("#web/features/internal-scanning/devices/DevicesPage.tsx");

const internalPage = (path: string, page: Loader): Route[] =>
  scanningPage(path, page, ["internal"]);

export const internalScanningRoutes: Route[] = [
  ...["/target", "/target/devices", "/target/list"].flatMap((path) =>
    internalPage(path, devicesPage),
  ),
  ...internalPage(
    "/target/active",
    () => import("#web/features/internal-scanning/devices/ReportingDevicesPage.tsx"),
  ),
  ...internalPage("/install", () => import("#web/features/qualys/InstallPage.tsx")).map(
    (route) => ({
      ...route,
      roles: PROJECT_WORKERS,
    }),
  ),
  adminTab(
    "/admin/qualys",
    "Qualys",
    () => import("#web/features/qualys/admin/ConnectionsPage.tsx"),
  ),
];
