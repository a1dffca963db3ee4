import { BRAND_EDITORS } from "#domain/branding";
import { DEFAULT_THEME } from "#domain/common";
import { png, uploadLogo } from "../../support/images.ts";
import type { AreaSamples } from "./area.ts";

export default {
  rows: ({ partnerAdmin }) => partnerAdmin.api.act("saveBrandColours", DEFAULT_THEME),
  actions: {
    saveBrandColours: () => DEFAULT_THEME,
    removeLogo: () => ({}),
    resetBrand: () => ({}),
  },
  aimless: ["saveBrandColours", "removeLogo", "resetBrand"],
  routes: {
    "POST /api/logos": {
      roles: BRAND_EDITORS,
      aimless: true,
      spared: ["platform-admin"],
      prepare: async () => (api) => uploadLogo(api, png(32, 32)),
    },
  },
  publicRoutes: ["GET /api/brand", "GET /api/logos/:key"],
} satisfies AreaSamples;
