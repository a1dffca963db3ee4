import type { Handlers } from "#actions/common";
import { exportRoutes } from "./export.ts";
import { sealAudit } from "./seal.ts";

export const handlers = {
  actions: {},
  jobs: [sealAudit],
  routes: [exportRoutes],
} satisfies Handlers;

export { addEntry } from "./add-entry.ts";
export * from "./erase.ts";
export * from "./one-entry.ts";
export { sealBatch } from "./seal.ts";
export * from "./verify.ts";
