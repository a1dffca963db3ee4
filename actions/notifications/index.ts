import type { Handlers } from "#actions/common";
import { sendNotification } from "./notify.ts";

export * from "./notify.ts";

export const handlers = { actions: {}, jobs: [sendNotification] } satisfies Handlers;
