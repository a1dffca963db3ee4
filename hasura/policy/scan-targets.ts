import type { AreaPolicy } from "./kit/index.ts";

export const scanTargets: AreaPolicy = { tables: [] };
