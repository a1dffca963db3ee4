import type { AreaPolicy } from "./kit/index.ts";

export const qualys: AreaPolicy = { tables: [] };
