import type { Handlers } from "#actions/common";
import { downloadRoutes } from "./download.ts";
import { removeBytes } from "./store.ts";
import { sweepUnfinishedFiles } from "./sweep.ts";

export * from "./check-content.ts";
export { maySee } from "./download.ts";
export * from "./templates.ts";
export * from "./store.ts";
export { decodeText } from "./tables/decode.ts";
export { findTable } from "./tables/find-table.ts";
export { MAX_COLUMNS, tooManyColumns, tooManyRows, unreadable } from "./tables/layout.ts";
export { isZip, readSheets } from "./tables/read-sheets.ts";
export { readTable } from "./tables/read-table.ts";

export const handlers = {
  actions: {},
  jobs: [removeBytes, sweepUnfinishedFiles],
  routes: [downloadRoutes],
} satisfies Handlers;
