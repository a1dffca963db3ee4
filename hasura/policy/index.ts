import { accounts } from "./accounts.ts";
import { branding } from "./branding.ts";
import { home } from "./home.ts";
import { imports } from "./imports.ts";
import { operations } from "./operations.ts";
import { organisationData } from "./organisation-data.ts";
import { organisations } from "./organisations.ts";
import { platform } from "./platform.ts";
import { reports } from "./reports.ts";
import { requests } from "./requests.ts";
import { scanTargets } from "./scan-targets.ts";
import { scans } from "./scans.ts";
import { internalScanning } from "./internal-scanning.ts";
import { qualys } from "./qualys.ts";
import { calendar } from "./calendar.ts";
import { devices } from "./devices.ts";
import { plus } from "./plus.ts";
import { plusInventory } from "./plus-inventory.ts";
import { plusSample } from "./plus-sample.ts";
import { plusChecks } from "./plus-checks.ts";
import { plusScans } from "./plus-scans.ts";
import { plusBooking } from "./plus-booking.ts";
import { plusRecords } from "./plus-records.ts";
import { plusAudit } from "./plus-audit.ts";
import { plusJourney } from "./plus-journey.ts";
import { securityAssessment } from "./security-assessment.ts";
import { securityComparison } from "./security-comparison.ts";
import { securityReport } from "./security-report.ts";
import { securityResults } from "./security-results.ts";
import { securityRequests } from "./security-requests.ts";
import { securityReview } from "./security-review.ts";
import { penTest } from "./pen-test.ts";
import { penCredentials } from "./pen-credentials.ts";
import { penScoping } from "./pen-scoping.ts";
import { penAuthorisation } from "./pen-authorisation.ts";
import { resourceManager } from "./resource-manager.ts";
import { penFindings } from "./pen-findings.ts";
import { penLibrary } from "./pen-library.ts";
import { penImports } from "./pen-imports.ts";
import { penWorkspace } from "./pen-workspace.ts";
import { penRemediation } from "./pen-remediation.ts";
import { penReport } from "./pen-report.ts";
import { penJourney } from "./pen-journey.ts";
import { setup } from "./setup.ts";
import { audit } from "./audit.ts";
import { certificates } from "./certificates.ts";
import { findings } from "./findings.ts";
import { files } from "./files.ts";
import type { AreaPolicy } from "./kit/index.ts";
import { notifications } from "./notifications.ts";
import { projects } from "./projects.ts";
import { catalogue } from "./catalogue.ts";
import { orders } from "./orders.ts";
import { connections } from "./connections.ts";
import { billing } from "./billing.ts";
import { payments } from "./payments.ts";
import { deals } from "./deals.ts";
import { quotes } from "./quotes.ts";
import { marketplace } from "./marketplace.ts";
import { plans } from "./plans.ts";
import { crm } from "./crm.ts";
import { revenue } from "./revenue.ts";
import { mdrSources } from "./mdr-sources.ts";
import { mdrAlerts } from "./mdr-alerts.ts";
import { mdrIncidents } from "./mdr-incidents.ts";
import { mdrGraph } from "./mdr-graph.ts";
import { mdrOverview } from "./mdr-overview.ts";
import { courseEditing } from "./course-editing.ts";
import { courses } from "./courses.ts";
import { training } from "./training.ts";
import { threats } from "./threats.ts";
import { threatFeeds } from "./threat-feeds.ts";
import { preMarking } from "./pre-marking.ts";
import { renewal } from "./renewal.ts";
import { readiness } from "./readiness.ts";
import { toDo } from "./to-do.ts";
import { boardReport } from "./board-report.ts";
import { webhooks } from "./webhooks.ts";
import { questionEditor } from "./question-editor.ts";
import { questionSets } from "./question-sets.ts";
import { selfAssessment } from "./self-assessment.ts";
import { subscriptions } from "./subscriptions.ts";
import { tenancy } from "./tenancy.ts";

const AREAS = [
  tenancy,
  audit,
  notifications,
  subscriptions,
  projects,
  files,
  findings,
  questionSets,
  questionEditor,
  certificates,
  scanTargets,
  scans,
  internalScanning,
  qualys,
  selfAssessment,
  calendar,
  devices,
  plus,
  plusInventory,
  plusSample,
  plusChecks,
  plusScans,
  plusBooking,
  plusRecords,
  plusAudit,
  plusJourney,
  securityAssessment,
  securityReport,
  securityResults,
  securityComparison,
  securityRequests,
  securityReview,
  penTest,
  penCredentials,
  penScoping,
  penAuthorisation,
  resourceManager,
  penFindings,
  penLibrary,
  penImports,
  penWorkspace,
  penRemediation,
  penReport,
  penJourney,
  catalogue,
  orders,
  connections,
  billing,
  payments,
  deals,
  quotes,
  marketplace,
  plans,
  crm,
  revenue,
  mdrSources,
  mdrAlerts,
  mdrIncidents,
  mdrGraph,
  mdrOverview,
  courses,
  courseEditing,
  training,
  threats,
  threatFeeds,
  preMarking,
  renewal,
  readiness,
  toDo,
  boardReport,
  webhooks,
  accounts,
  branding,
  imports,
  operations,
  organisations,
  platform,
  reports,
  requests,
  setup,
  home,
  organisationData,
];

export type Policy = Required<AreaPolicy>;

export const policy: Policy = {
  tables: AREAS.flatMap((area) => area.tables),
  actions: AREAS.flatMap((area) => area.actions ?? []),
  types: AREAS.flatMap((area) => area.types ?? []),
};
