import { handlers as accounts } from "#actions/accounts";
import { handlers as audit } from "#actions/audit";
import { handlers as branding } from "#actions/branding";
import { handlers as certificates } from "#actions/certificates";
import { handlers as clients } from "#actions/clients";
import { handlers as imports } from "#actions/imports";
import { handlers as notifications } from "#actions/notifications";
import { handlers as operations } from "#actions/operations";
import { handlers as organisations } from "#actions/organisations";
import { handlers as platform } from "#actions/platform";
import { handlers as questionEditor } from "#actions/question-editor";
import { handlers as reminders } from "#actions/reminders";
import { handlers as reports } from "#actions/reports";
import { closeRequest, handlers as requests } from "#actions/requests";
import { handlers as findings } from "#actions/findings";
import { handlers as scanTargets } from "#actions/scan-targets";
import { handlers as scans } from "#actions/scans";
import { handlers as internalScanning } from "#actions/internal-scanning";
import { handlers as qualys } from "#actions/qualys";
import { handlers as calendar } from "#actions/calendar";
import { handlers as devices } from "#actions/devices";
import { handlers as plusInventory } from "#actions/plus-inventory";
import { handlers as plusSample } from "#actions/plus-sample";
import { handlers as plusChecks } from "#actions/plus-checks";
import { handlers as plusScans } from "#actions/plus-scans";
import { handlers as plusBooking } from "#actions/plus-booking";
import { handlers as plusRecords } from "#actions/plus-records";
import { handlers as plusAudit } from "#actions/plus-audit";
import { handlers as plusJourney } from "#actions/plus-journey";
import { handlers as securityComparison } from "#actions/security-comparison";
import { handlers as securityReport } from "#actions/security-report";
import { handlers as securityResults } from "#actions/security-results";
import { dropWithThread, handlers as securityRequests } from "#actions/security-requests";
import { handlers as securityReview } from "#actions/security-review";
import { handlers as securityJourney } from "#actions/security-journey";
import { handlers as penCredentials } from "#actions/pen-credentials";
import { handlers as penScoping, scopingQuestionnaire } from "#actions/pen-scoping";
import { handlers as penAuthorisation } from "#actions/pen-authorisation";
import { handlers as resourceManager } from "#actions/resource-manager";
import { handlers as penFindings } from "#actions/pen-findings";
import { handlers as penLibrary } from "#actions/pen-library";
import { handlers as penImports } from "#actions/pen-imports";
import { handlers as penWorkspace } from "#actions/pen-workspace";
import { handlers as penRemediation } from "#actions/pen-remediation";
import { handlers as penReport } from "#actions/pen-report";
import { handlers as penJourney } from "#actions/pen-journey";
import { handlers as catalogue } from "#actions/catalogue";
import { STARTERS, handlers as orders } from "#actions/orders";
import {
  type Adapters,
  handlers as connections,
  listIntegrations,
  testIntegration,
} from "#actions/connections";
import { handlers as billing } from "#actions/billing";
import { handlers as payments, testStripe } from "#actions/payments";
import { handlers as deals } from "#actions/deals";
import { handlers as quotes } from "#actions/quotes";
import { handlers as marketplace } from "#actions/marketplace";
import { handlers as plans } from "#actions/plans";
import { handlers as crm, describeCrm, testCrm } from "#actions/crm";
import { handlers as revenue } from "#actions/revenue";
import { handlers as mdrSources } from "#actions/mdr-sources";
import { handlers as mdrAlerts } from "#actions/mdr-alerts";
import { handlers as mdrIncidents } from "#actions/mdr-incidents";
import { graphAdapter, handlers as mdrGraph } from "#actions/mdr-graph";
import { handlers as courses } from "#actions/courses";
import { handlers as training } from "#actions/training";
import { handlers as threats } from "#actions/threats";
import { handlers as threatFeeds, tryThreatFeeds } from "#actions/threat-feeds";
import { type Reviewer, handlers as evidence, reviewEvidence, reviewWith } from "#actions/evidence";
import { refreshFlags } from "#actions/pre-marking";
import { handlers as renewal } from "#actions/renewal";
import { handlers as readiness, refreshReadiness } from "#actions/readiness";
import { handlers as toDo } from "#actions/to-do";
import { handlers as boardReport } from "#actions/board-report";
import { handlers as webhooks } from "#actions/webhooks";
import { handlers as setup } from "#actions/setup";
import { handlers as signUp } from "#actions/sign-up";
import type { Action, Handlers, Job, LongJob, Routes } from "#actions/common";
import { downloadRoutes, removeBytes } from "#actions/files";
import { announceMessage, createProject } from "#actions/projects";
import {
  type Questionnaires,
  evidenceRoutes,
  refreshProgress,
  removeEvidence,
} from "#actions/question-sets";
import * as securityAssessment from "#actions/security-assessment";
import * as selfAssessment from "#actions/self-assessment";
import type { Actions } from "./generated/actions.ts";

const AREAS: Handlers[] = [
  accounts,
  audit,
  branding,
  certificates,
  clients,
  imports,
  notifications,
  operations,
  organisations,
  platform,
  questionEditor,
  reminders,
  reports,
  requests,
  findings,
  scanTargets,
  scans,
  internalScanning,
  qualys,
  calendar,
  devices,
  plusInventory,
  plusSample,
  plusChecks,
  plusScans,
  plusBooking,
  plusRecords,
  plusAudit,
  plusJourney,
  securityReport,
  securityResults,
  securityComparison,
  securityRequests,
  securityReview,
  securityJourney,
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
  courses,
  training,
  threats,
  threatFeeds,
  evidence,
  renewal,
  readiness,
  toDo,
  boardReport,
  webhooks,
  setup,
  signUp,
];

export const QUESTIONNAIRES: Questionnaires = {
  "cyber-essentials": selfAssessment.questionnaire,
  "security-assessment": securityAssessment.questionnaire,
  "penetration-testing": scopingQuestionnaire,
  "penetration-testing-new": scopingQuestionnaire,
};

const ADAPTERS: Adapters = {
  payments: { test: testStripe },
  crm: { test: testCrm, describe: describeCrm },
  "threat-feeds": { test: tryThreatFeeds },
  mdr: graphAdapter,
};

const REVIEWERS: Reviewer[] = [refreshFlags, refreshReadiness];

/** For the demo, whose one transaction cannot wait for a job. */
export const reviewNow = reviewWith(REVIEWERS);

/** The actions that need a role: all but `session`. */
export type ActionName = Exclude<keyof Actions, "session">;

/** The compiler holds each handler to the input and output that hasura/policy declares. */
export const ACTIONS: {
  [Name in ActionName]: Action<Actions[Name]["input"], Actions[Name]["output"]>;
} = {
  ...accounts.actions,
  ...audit.actions,
  ...branding.actions,
  ...certificates.actions,
  ...clients.actions,
  ...imports.actions,
  ...notifications.actions,
  ...operations.actions,
  ...organisations.actions,
  ...platform.actions,
  ...questionEditor.actions,
  ...reminders.actions,
  ...reports.actions,
  ...requests.actions,
  ...findings.actions,
  ...scanTargets.actions,
  ...scans.actions,
  ...internalScanning.actions,
  ...qualys.actions,
  ...calendar.actions,
  ...devices.actions,
  ...plusInventory.actions,
  ...plusSample.actions,
  ...plusChecks.actions,
  ...plusScans.actions,
  ...plusBooking.actions,
  ...plusRecords.actions,
  ...plusAudit.actions,
  ...plusJourney.actions,
  ...securityReport.actions,
  ...securityResults.actions,
  ...securityRequests.actions,
  ...securityReview.actions,
  ...securityJourney.actions,
  ...penCredentials.actions,
  ...penScoping.actions,
  ...penAuthorisation.actions,
  ...resourceManager.actions,
  ...penFindings.actions,
  ...penLibrary.actions,
  ...penImports.actions,
  ...penWorkspace.actions,
  ...penRemediation.actions,
  ...penReport.actions,
  ...penJourney.actions,
  ...catalogue.actions,
  ...orders.actions,
  ...connections.actions,
  ...billing.actions,
  ...payments.actions,
  ...deals.actions,
  ...quotes.actions,
  ...marketplace.actions,
  ...plans.actions,
  ...crm.actions,
  ...revenue.actions,
  ...mdrSources.actions,
  ...mdrAlerts.actions,
  ...mdrIncidents.actions,
  ...mdrGraph.actions,
  ...courses.actions,
  ...training.actions,
  ...threats.actions,
  ...threatFeeds.actions,
  ...evidence.actions,
  ...renewal.actions,
  ...readiness.actions,
  ...toDo.actions,
  ...boardReport.actions,
  ...webhooks.actions,
  ...setup.actions,
  ...signUp.actions,
  closeRequest: closeRequest([dropWithThread]),
  createProject: createProject(STARTERS),
  integrations: listIntegrations(ADAPTERS),
  testIntegration: testIntegration(ADAPTERS),
  removeEvidence: removeEvidence(QUESTIONNAIRES),
  openRenewal: selfAssessment.openRenewal,
  signDeclaration: selfAssessment.signDeclaration,
  requestDeclarationSignature: selfAssessment.requestDeclarationSignature,
  submitSelfAssessment: selfAssessment.submitSelfAssessment,
  claimSelfAssessment: selfAssessment.claimSelfAssessment,
  acceptCleanAnswers: selfAssessment.acceptCleanAnswers,
  sendMarks: selfAssessment.sendMarks,
  releaseClaim: selfAssessment.releaseClaim,
  reassignAuditor: selfAssessment.reassignAuditor,
  withdrawSubmission: selfAssessment.withdrawSubmission,
  extendDeadline: selfAssessment.extendDeadline,
  correctResult: selfAssessment.correctResult,
  revokeCertificate: selfAssessment.revokeCertificate,
  recordOfficialCertificate: selfAssessment.recordOfficialCertificate,
};

export const JOBS: Job<unknown>[] = [
  ...AREAS.flatMap((area) => area.jobs ?? []),
  announceMessage,
  removeBytes,
  refreshProgress(QUESTIONNAIRES),
  reviewEvidence(REVIEWERS),
  selfAssessment.drawMarkingReport,
  selfAssessment.findOverdueProjects,
  selfAssessment.expireProject,
];

export const LONG_JOBS: LongJob<unknown>[] = AREAS.flatMap((area) => area.longJobs ?? []);

export const ROUTES: Routes[] = [
  downloadRoutes,
  ...AREAS.flatMap((area) => area.routes ?? []),
  selfAssessment.declarationLinkRoutes,
  evidenceRoutes(QUESTIONNAIRES),
  selfAssessment.handOverRoutes,
];
