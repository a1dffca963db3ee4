import type { AreaPolicy } from "./kit/index.ts";

export const imports: AreaPolicy = { tables: [] };
