import type { Handlers } from "#actions/common";

export const handlers = { actions: {} } satisfies Handlers;
export * from "./one-entry.ts";
