import type { AreaPolicy } from "./kit/index.ts";

export const readiness: AreaPolicy = { tables: [] };
