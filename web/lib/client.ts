import { authExchange } from "@urql/exchange-auth";
import { cacheExchange } from "@urql/exchange-graphcache";
import { Client, fetchExchange, subscriptionExchange } from "urql";
import { TYPES_WITHOUT_KEYS } from "#web/generated/cache-keys.ts";
import { authHeaders, isTokenStale, renewToken } from "./auth.ts";
import { isAccessDenied } from "./errors.ts";
import { createSocket } from "./socket.ts";

export function createGraphqlClient(): Client {
  const socket = createSocket();
  return new Client({
    url: "/v1/graphql",
    // Hasura's Community Edition refuses GET.
    preferGetMethod: false,
    requestPolicy: "cache-and-network",
    exchanges: [
      cacheExchange({
        keys: Object.fromEntries(TYPES_WITHOUT_KEYS.map((type) => [type, () => null])),
      }),
      subscriptionExchange({
        forwardSubscription: ({ query = "", ...request }) => ({
          subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, query }, sink) }),
        }),
      }),
      authExchange((tools) =>
        Promise.resolve({
          addAuthToOperation: (operation) => tools.appendHeaders(operation, authHeaders()),
          willAuthError: isTokenStale,
          didAuthError: isAccessDenied,
          refreshAuth: renewToken,
        }),
      ),
      fetchExchange,
    ],
  });
}
