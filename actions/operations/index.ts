import type { Handlers } from "#actions/common";

export const handlers = { actions: {} } satisfies Handlers;
export const trackingErrors = (_database: unknown, log: (error: unknown) => void) => log;
