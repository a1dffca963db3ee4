import type { AreaPolicy } from "./kit/index.ts";

export const operations: AreaPolicy = { tables: [] };
