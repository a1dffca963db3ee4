import type { Handlers } from "#actions/common";
import { archiveRoutes } from "./archive/download.ts";
import { recordOfficialPlusCertificate, revokePlusCertificate } from "./certificate.ts";
import { removeUploadAddress, saveUploadAddress } from "./delivery/address.ts";
import { deliverArchive } from "./delivery/job.ts";
import { sendPlusArchive } from "./delivery/send.ts";
import { drawAuditReport } from "./report/draw-report.ts";

export { type Entry, measured, streamZip } from "./archive/zip.ts";
export { closeRecords } from "./close-records.ts";
export { revokeUnderlyingCertificate } from "./underlying.ts";

export const handlers = {
  actions: {
    recordOfficialPlusCertificate,
    revokePlusCertificate,
    saveUploadAddress,
    removeUploadAddress,
    sendPlusArchive,
  },
  jobs: [drawAuditReport],
  longJobs: [deliverArchive],
  routes: [archiveRoutes],
} satisfies Handlers;
