import { type Client, createClient } from "graphql-ws";
import { authHeaders, freshAuthHeaders, renewToken } from "./auth.ts";
import { Observable } from "./observable.ts";

/** True once the socket has been away for longer than its routine reconnection takes. */
export const isDisconnected = new Observable(false);

const GRACE_MS = 3000;
const LONGEST_WAIT_MS = 8000;
const AUTH_CLOSE_CODES = [4401, 4403];

/** The server closes every socket within a minute, so the first retry must be immediate. */
function retryWait(retries: number): Promise<void> {
  const wait = retries === 0 ? 0 : Math.min(250 * 2 ** retries, LONGEST_WAIT_MS);
  return new Promise((resolve) => {
    const proceed = (): void => {
      clearTimeout(timer);
      removeEventListener("online", proceed);
      resolve();
    };
    const timer = setTimeout(proceed, wait * (0.5 + Math.random() / 2));
    addEventListener("online", proceed);
  });
}

const sockets: Client[] = [];

/** A socket keeps the reach that it opened with, so a partner needs a new one to see a new client. */
export function renewSocket(): void {
  for (const socket of sockets) socket.terminate();
}

export function createSocket(): Client {
  let grace: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: `${location.origin.replace(/^http/, "ws")}/v1/graphql`,
    // A throw here would end the retries, so an old token is sent and left for the server to refuse.
    connectionParams: async () => ({ headers: await freshAuthHeaders().catch(authHeaders) }),
    lazyCloseTimeout: 30_000,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait,
    on: {
      connecting() {
        grace ??= setTimeout(() => isDisconnected.set(true), GRACE_MS);
      },
      connected() {
        clearTimeout(grace);
        grace = undefined;
        isDisconnected.set(false);
      },
      closed(event) {
        const wasRefused = event instanceof CloseEvent && AUTH_CLOSE_CODES.includes(event.code);
        if (wasRefused) renewToken().catch(() => undefined);
      },
    },
  });
  sockets.push(client);
  return client;
}
