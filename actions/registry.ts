import { drawCertificate, publicCertificateRoutes } from "#actions/certificates";
import type { Action, Job, Routes } from "#actions/common";
import { downloadRoutes, removeBytes } from "#actions/files";
import { sendNotification } from "#actions/notifications";
import { announceMessage, createProject } from "#actions/projects";
import * as selfAssessment from "#actions/self-assessment";
import type { Actions } from "./generated/actions.ts";

/** The actions that need a role: all but `session`. */
export type ActionName = Exclude<keyof Actions, "session">;

/** The compiler holds each handler to the input and output that hasura/policy declares. */
export const ACTIONS: {
  [Name in ActionName]: Action<Actions[Name]["input"], Actions[Name]["output"]>;
} = {
  createProject: createProject({ "cyber-essentials": selfAssessment.startSelfAssessment }),
  removeEvidence: selfAssessment.removeEvidence,
  signDeclaration: selfAssessment.signDeclaration,
  requestDeclarationSignature: selfAssessment.requestDeclarationSignature,
  submitSelfAssessment: selfAssessment.submitSelfAssessment,
  claimSelfAssessment: selfAssessment.claimSelfAssessment,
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
  sendNotification,
  announceMessage,
  removeBytes,
  drawCertificate,
  selfAssessment.refreshProgress,
  selfAssessment.drawMarkingReport,
  selfAssessment.findOverdueProjects,
  selfAssessment.expireProject,
];

export const ROUTES: Routes[] = [
  downloadRoutes,
  publicCertificateRoutes,
  selfAssessment.declarationLinkRoutes,
  selfAssessment.evidenceRoutes,
  selfAssessment.handOverRoutes,
];
