import type { Handlers } from "#actions/common";
import { moveClient } from "./move-client.ts";

export const handlers = { actions: { moveClient } } satisfies Handlers;
