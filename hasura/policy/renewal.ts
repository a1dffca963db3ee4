import type { AreaPolicy } from "./kit/index.ts";

export const renewal: AreaPolicy = { tables: [] };
