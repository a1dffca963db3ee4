import type { Handlers } from "#actions/common";
import { announceMessage } from "./announce-message.ts";

export * from "./activity.ts";
export * from "./claims.ts";
export * from "./create-project.ts";
export * from "./load.ts";
export * from "./mailed-link.ts";
export * from "./notify-project.ts";
export * from "./refuse-duplicate.ts";
export * from "./stages.ts";

export const handlers = { actions: {}, jobs: [announceMessage] } satisfies Handlers;
