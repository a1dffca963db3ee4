import type { Handlers } from "#actions/common";

export * from "./demo-targets.ts";
export * from "./scannable.ts";

export const handlers = { actions: {} } satisfies Handlers;
