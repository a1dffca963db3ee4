import type { AreaPolicy } from "./kit/index.ts";

export const organisations: AreaPolicy = { tables: [] };
