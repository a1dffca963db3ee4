import { House } from "lucide-react";
import { ALL_ROLES, PROJECT_READERS, ROLES } from "#domain/tenancy";
import { accountRoutes, signInSettingsRoute } from "./accounts.ts";
import { brandingRoutes } from "./branding.ts";
import { exploitedListRoute } from "./findings.ts";
import { importRoutes } from "./imports.ts";
import { notificationRoutes } from "./notifications.ts";
import { operationRoutes } from "./operations.ts";
import { organisationRoutes, ownOrganisationRoutes, setupRoute } from "./organisations.ts";
import { platformRoutes } from "./platform.ts";
import { questionEditorRoutes } from "./question-editor.ts";
import { reportRoutes } from "./reports.ts";
import { requestRoutes } from "./requests.ts";
import { EVERYONE, type Loader, type Route, inSection, publicRoute } from "./route.ts";
import { scanningRoutes } from "./scanning.ts";
import { mergeKinds } from "./scanning-route.ts";
import { scanTargetRoutes } from "./scan-targets.ts";
import { internalScanningRoutes } from "./internal-scanning.ts";
import { calendarRoutes } from "./calendar.ts";
import { devicesRoutes } from "./devices.ts";
import { plusInventoryRoutes } from "./plus-inventory.ts";
import { plusSampleRoutes } from "./plus-sample.ts";
import { plusChecksRoutes } from "./plus-checks.ts";
import { plusScansRoutes } from "./plus-scans.ts";
import { plusBookingRoutes } from "./plus-booking.ts";
import { plusRecordsRoutes } from "./plus-records.ts";
import { plusAuditRoutes } from "./plus-audit.ts";
import { plusJourneyRoutes, plusSettingsRoute } from "./plus-journey.ts";
import { securityComparisonRoutes } from "./security-comparison.ts";
import { securityJourneyRoutes } from "./security-journey.ts";
import { securityResultsRoutes } from "./security-results.ts";
import { securityReviewRoutes } from "./security-review.ts";
import { penCredentialsRoutes } from "./pen-credentials.ts";
import { penScopingRoutes } from "./pen-scoping.ts";
import { penAuthorisationRoutes } from "./pen-authorisation.ts";
import { resourceManagerRoutes } from "./resource-manager.ts";
import { penFindingsRoutes, penSettingsRoute } from "./pen-findings.ts";
import { penLibraryRoutes } from "./pen-library.ts";
import { penImportsRoutes } from "./pen-imports.ts";
import { penWorkspaceRoutes } from "./pen-workspace.ts";
import { penRemediationRoutes } from "./pen-remediation.ts";
import { penReportRoutes } from "./pen-report.ts";
import { penJourneyRoutes } from "./pen-journey.ts";
import { marketplaceRoutes } from "./marketplace.ts";
import { dealsRoutes } from "./deals.ts";
import { quotesRoutes } from "./quotes.ts";
import { plansRoutes } from "./plans.ts";
import { billingRoutes } from "./billing.ts";
import { paymentsRoutes } from "./payments.ts";
import { revenueRoutes } from "./revenue.ts";
import { catalogueAdminRoutes, catalogueRoutes } from "./catalogue.ts";
import { connectionsRoutes } from "./connections.ts";
import { mdrOverviewRoutes } from "./mdr-overview.ts";
import { mdrIncidentsRoutes } from "./mdr-incidents.ts";
import { mdrAlertsRoutes } from "./mdr-alerts.ts";
import { trainingRoutes } from "./training.ts";
import { threatAdminRoutes, threatsRoutes } from "./threats.ts";
import { coursesRoutes } from "./courses.ts";
import { readinessRoutes } from "./readiness.ts";
import { toDoRoutes } from "./to-do.ts";
import { webhooksRoutes } from "./webhooks.ts";
import { selfAssessmentRoutes } from "./self-assessment.ts";

export { type Loader, NAV_SECTIONS, type Route, mayOpen } from "./route.ts";

const deadEndPage: Loader = () => import("#web/features/tenancy/DeadEndPage.tsx");

/** The one list behind the router, the guard and the navigation. */
export const ROUTES: Route[] = [
  publicRoute("/", () => import("#web/features/tenancy/SignInPage.tsx")),
  publicRoute("/404", deadEndPage),
  publicRoute("/not-authorized", deadEndPage),
  publicRoute("/blocked", deadEndPage),
  publicRoute("/verify/:token", () => import("#web/features/certificates/VerifyPage.tsx")),
  {
    path: "/home",
    groups: EVERYONE,
    roles: ALL_ROLES,
    page: () => import("#web/features/home/HomePage.tsx"),
    nav: { label: "Home", icon: House, roles: ROLES },
  },
  {
    path: "/projects/:id",
    groups: EVERYONE,
    roles: PROJECT_READERS,
    page: () => import("#web/features/projects/ProjectPage.tsx"),
  },
  ...readinessRoutes,
  ...toDoRoutes,
  ...inSection("Services", [
    ...selfAssessmentRoutes,
    ...plusJourneyRoutes,
    ...securityResultsRoutes,
    ...securityJourneyRoutes,
    ...securityReviewRoutes,
    ...scanningRoutes,
    ...penJourneyRoutes,
    ...penCredentialsRoutes,
    ...penScopingRoutes,
    ...penAuthorisationRoutes,
    ...penFindingsRoutes,
    ...penLibraryRoutes,
    ...penImportsRoutes,
    ...penWorkspaceRoutes,
    ...penRemediationRoutes,
    ...penReportRoutes,
    ...mdrOverviewRoutes,
    ...mdrIncidentsRoutes,
    ...trainingRoutes,
    ...threatsRoutes,
  ]),
  ...inSection("General", [
    ...resourceManagerRoutes,
    ...calendarRoutes,
    ...organisationRoutes,
    ...catalogueRoutes,
    ...quotesRoutes,
    ...dealsRoutes,
    ...marketplaceRoutes,
    ...plansRoutes,
    ...billingRoutes,
    ...paymentsRoutes,
    ...revenueRoutes,
    ...importRoutes,
    ...reportRoutes,
    ...requestRoutes,
    ...accountRoutes,
    ...ownOrganisationRoutes,
    setupRoute,
    signInSettingsRoute,
    ...notificationRoutes,
    ...brandingRoutes,
    ...webhooksRoutes,
    ...mergeKinds([...scanTargetRoutes, ...internalScanningRoutes]),
    exploitedListRoute,
    plusSettingsRoute,
    penSettingsRoute,
    ...devicesRoutes,
    ...plusInventoryRoutes,
    ...plusSampleRoutes,
    ...plusChecksRoutes,
    ...plusScansRoutes,
    ...plusBookingRoutes,
    ...plusRecordsRoutes,
    ...plusAuditRoutes,
    ...questionEditorRoutes,
    ...catalogueAdminRoutes,
    ...securityComparisonRoutes,
    ...connectionsRoutes,
    ...mdrAlertsRoutes,
    ...coursesRoutes,
    ...threatAdminRoutes,
    ...platformRoutes,
    ...operationRoutes,
  ]),
];
