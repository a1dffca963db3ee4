import type { Handlers } from "#actions/common";
import { drawCertificate } from "./draw-certificate.ts";
import { publicCertificateRoutes } from "./public-page.ts";

export * from "./draw-certificate.ts";
export * from "./lifecycle.ts";
export * from "./public-page.ts";

export const handlers = {
  actions: {},
  jobs: [drawCertificate],
  routes: [publicCertificateRoutes],
} satisfies Handlers;
