import type { AreaPolicy } from "./kit/index.ts";

export const preMarking: AreaPolicy = { tables: [] };
