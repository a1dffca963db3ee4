import type { AreaPolicy } from "./kit/index.ts";

export const setup: AreaPolicy = { tables: [] };
