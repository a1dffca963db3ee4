import type { Handlers } from "#actions/common";
import { drawCertificate } from "./draw-certificate.ts";
import {
  addExternalCertificate,
  correctExternalCertificate,
  removeExternalCertificate,
} from "./external.ts";
import { publicCertificateRoutes } from "./public-page.ts";

export * from "./draw-certificate.ts";
export { externalColumns } from "./external.ts";
export * from "./lifecycle.ts";
export * from "./public-page.ts";

export const handlers = {
  actions: { addExternalCertificate, correctExternalCertificate, removeExternalCertificate },
  jobs: [drawCertificate],
  routes: [publicCertificateRoutes],
} satisfies Handlers;
