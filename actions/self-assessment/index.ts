import type { Handlers } from "#actions/common";
import { acceptCleanAnswers } from "./accept-clean-answers.ts";
import { claimSelfAssessment, reassignAuditor, releaseClaim } from "./claims.ts";
import { correctResult } from "./correct-result.ts";
import { declarationLinkRoutes, requestDeclarationSignature } from "./declaration-link.ts";
import { drawMarkingReport } from "./draw-marking-report.ts";
import { expireProject, findOverdueProjects } from "./expire.ts";
import { extendDeadline } from "./extend-deadline.ts";
import { handOverRoutes } from "./hand-over.ts";
import { openRenewal } from "./open-renewal.ts";
import { recordOfficialCertificate } from "./record-official-certificate.ts";
import { revokeCertificate } from "./revoke-certificate.ts";
import { sendMarks } from "./send-marks.ts";
import { signDeclaration } from "./sign-declaration.ts";
import { submitSelfAssessment } from "./submit.ts";
import { withdrawSubmission } from "./withdraw-submission.ts";

export { expireProject } from "./expire.ts";
export { loadHandOver } from "./hand-over.ts";
export { questionnaire } from "./questionnaire.ts";
export { revokeSelfAssessment } from "./revoke-certificate.ts";
export { startSelfAssessment } from "./start.ts";

export const handlers = {
  actions: {
    acceptCleanAnswers,
    claimSelfAssessment,
    correctResult,
    extendDeadline,
    openRenewal,
    reassignAuditor,
    recordOfficialCertificate,
    releaseClaim,
    requestDeclarationSignature,
    revokeCertificate,
    sendMarks,
    signDeclaration,
    submitSelfAssessment,
    withdrawSubmission,
  },
  jobs: [drawMarkingReport, expireProject, findOverdueProjects],
  routes: [declarationLinkRoutes, handOverRoutes],
} satisfies Handlers;
