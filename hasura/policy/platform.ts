import type { AreaPolicy } from "./kit/index.ts";

export const platform: AreaPolicy = { tables: [] };
