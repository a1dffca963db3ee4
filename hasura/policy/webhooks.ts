import type { AreaPolicy } from "./kit/index.ts";

export const webhooks: AreaPolicy = { tables: [] };
