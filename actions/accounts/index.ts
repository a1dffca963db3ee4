import type { Handlers } from "#actions/common";
import { syncAccount } from "./sync-account.ts";

export const handlers = { actions: {}, jobs: [syncAccount] } satisfies Handlers;
export * from "./create-user.ts";
export * from "./deactivation.ts";
export * from "./invitation.ts";
export * from "./given-password.ts";
