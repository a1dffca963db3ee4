import type { AreaPolicy } from "./kit/index.ts";

export const requests: AreaPolicy = { tables: [] };
