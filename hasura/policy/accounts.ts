import type { AreaPolicy } from "./kit/index.ts";

export const accounts: AreaPolicy = { tables: [] };
