import type { AreaPolicy } from "./kit/index.ts";

export const branding: AreaPolicy = { tables: [] };
