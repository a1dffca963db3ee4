import type { AreaPolicy } from "./kit/index.ts";

export const internalScanning: AreaPolicy = { tables: [] };
