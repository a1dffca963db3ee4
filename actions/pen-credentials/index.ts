import type { Handlers } from "#actions/common";
import { giveCredential, removeCredential, replaceCredential } from "./change.ts";
import { eraseCredentials, findUnerasedCredentials } from "./erase.ts";
import { renewVaultToken } from "./renew-token.ts";
import { revealRoutes } from "./reveal.ts";
import { stopPenTests } from "./stop-tests.ts";

export { vaultFolderOf } from "./erase.ts";
export { revealCredential } from "./reveal.ts";
export { type Credential, heldCredentials } from "./rows.ts";

export const handlers = {
  actions: { giveCredential, replaceCredential, removeCredential },
  jobs: [eraseCredentials, findUnerasedCredentials, renewVaultToken, stopPenTests],
  routes: [revealRoutes],
} satisfies Handlers;
