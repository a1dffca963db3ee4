import type { Handlers } from "#actions/common";
import { apiTokens, createApiToken, revokeApiToken } from "./api-tokens.ts";
import { credentialRoutes } from "./credential-routes.ts";
import { firstAdminRoutes } from "./first-admin.ts";
import { passwordLinkRoutes } from "./password-link.ts";
import { passwordResetRoutes, sendPasswordReset } from "./password-reset.ts";
import { account, updateProfile } from "./profile.ts";
import { removeSecondFactor, resetSecondFactor } from "./second-factor.ts";
import { setSignInSettings } from "./sign-in-settings.ts";
import { syncAccount } from "./sync-account.ts";

export * from "./create-user.ts";
export { requireInPerson } from "./credentials.ts";
export * from "./deactivation.ts";
export * from "./find-user.ts";
export { offerFirstAdmin } from "./first-admin.ts";
export * from "./given-password.ts";
export * from "./invitation.ts";
export * from "./mail-allowance.ts";
export * from "./move-account.ts";
export * from "./operator.ts";
export * from "./route-kit.ts";
export { createIdentity } from "./subjects.ts";
export { lockDirectPartner } from "./sign-in-settings.ts";

export const handlers = {
  actions: {
    account,
    updateProfile,
    apiTokens,
    createApiToken,
    revokeApiToken,
    resetSecondFactor,
    setSignInSettings,
  },
  jobs: [removeSecondFactor, sendPasswordReset, syncAccount],
  routes: [credentialRoutes, firstAdminRoutes, passwordLinkRoutes, passwordResetRoutes],
} satisfies Handlers;
