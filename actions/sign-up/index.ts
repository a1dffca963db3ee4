import type { Handlers } from "#actions/common";
import { forgetOldSignUps } from "./pending.ts";
import { signUpRoutes } from "./routes.ts";

export const handlers = {
  actions: {},
  jobs: [forgetOldSignUps],
  routes: [signUpRoutes],
} satisfies Handlers;
