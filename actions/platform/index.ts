import type { Handlers } from "#actions/common";
import { setFlag, setFlagAllowance } from "./change-flags.ts";
import { dismissGettingStarted, gettingStarted } from "./getting-started.ts";
import { legalRoutes, publishLegalText } from "./legal-texts.ts";
import { optionalScripts } from "./optional-scripts.ts";
import { acceptTerms } from "./terms.ts";

export const handlers = {
  actions: {
    acceptTerms,
    dismissGettingStarted,
    gettingStarted,
    optionalScripts,
    publishLegalText,
    setFlag,
    setFlagAllowance,
  },
  routes: [legalRoutes],
} satisfies Handlers;

export * from "./flags.ts";
export { installLegalTexts } from "./legal-texts.ts";
export { acceptanceStands } from "./terms.ts";
