import type { Handlers } from "#actions/common";
import { removeLogo, removeLogoBytes, resetBrand, saveBrandColours } from "./change-brand.ts";
import { brandRoutes } from "./routes.ts";

export * from "./brand-of.ts";
export { replaceLogo } from "./change-brand.ts";

export const handlers = {
  actions: { saveBrandColours, removeLogo, resetBrand },
  jobs: [removeLogoBytes],
  routes: [brandRoutes],
} satisfies Handlers;
