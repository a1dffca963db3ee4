import type { Handlers } from "#actions/common";

export const handlers = { actions: {} } satisfies Handlers;
