import type { AreaPolicy } from "./kit/index.ts";

export const toDo: AreaPolicy = { tables: [] };
