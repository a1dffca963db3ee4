import type { Handlers } from "#actions/common";
import { firstAdminRoutes } from "./first-admin.ts";
import { passwordLinkRoutes } from "./password-link.ts";
import { syncAccount } from "./sync-account.ts";

export * from "./create-user.ts";
export * from "./deactivation.ts";
export { offerFirstAdmin } from "./first-admin.ts";
export * from "./given-password.ts";
export * from "./invitation.ts";

export const handlers = {
  actions: {},
  jobs: [syncAccount],
  routes: [firstAdminRoutes, passwordLinkRoutes],
} satisfies Handlers;
