import type { AreaPolicy } from "./kit/index.ts";

export const boardReport: AreaPolicy = { tables: [] };
