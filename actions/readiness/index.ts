import type { Handlers } from "#actions/common";

export { loadPapers } from "./papers.ts";
export { recordReadiness } from "./record.ts";
export { readinessOf, refreshReadiness } from "./refresh.ts";

export const handlers = { actions: {} } satisfies Handlers;
