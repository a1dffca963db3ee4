import { DEFAULT_THEME } from "#domain/common";
import type { AreaSamples } from "./area.ts";

/** POST /api/logos names no tenant, so branding.test.ts tries its roles. */
export default {
  rows: ({ partnerAdmin }) => partnerAdmin.api.act("saveBrandColours", DEFAULT_THEME),
  actions: {
    saveBrandColours: () => DEFAULT_THEME,
    removeLogo: () => ({}),
    resetBrand: () => ({}),
  },
  aimless: ["saveBrandColours", "removeLogo", "resetBrand"],
  publicRoutes: ["GET /api/brand", "GET /api/logos/:key"],
} satisfies AreaSamples;
