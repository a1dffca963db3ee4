import type { Handlers } from "#actions/common";
import { assignRequest, closeRequest, replyToRequest } from "./handle-request.ts";
import { askAccountManager } from "./raise-request.ts";

export { type NewRequest, raiseRequest } from "./raise-request.ts";

export const handlers = {
  actions: { askAccountManager, assignRequest, closeRequest, replyToRequest },
} satisfies Handlers;
