import type { AreaPolicy } from "./kit/index.ts";

export const scans: AreaPolicy = { tables: [] };
