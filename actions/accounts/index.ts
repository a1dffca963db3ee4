import type { Handlers } from "#actions/common";

export const handlers = { actions: {} } satisfies Handlers;
export * from "./create-user.ts";
export * from "./deactivation.ts";
export * from "./invitation.ts";
