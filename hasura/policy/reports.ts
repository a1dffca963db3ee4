import type { AreaPolicy } from "./kit/index.ts";

export const reports: AreaPolicy = { tables: [] };
