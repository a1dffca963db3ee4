import type { GraphiQLProps } from "graphiql";
import { OperationTypeNode, getOperationAST } from "graphql";
import type { Client } from "graphql-ws";
import { freshAuthHeaders } from "#web/lib/auth.ts";

type Fetcher = GraphiQLProps["fetcher"];

/** Sends what the portal's own pages would, and shows the reply untouched by their cache. */
export function consoleFetcher(socket: Client): Fetcher {
  return (request, { documentAST } = {}) => {
    const operation = documentAST && getOperationAST(documentAST, request.operationName);
    if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
      return socket.iterate(request) as ReturnType<Fetcher>;
    }
    return post(request) as ReturnType<Fetcher>;
  };
}

async function post(request: Parameters<Fetcher>[0]): Promise<unknown> {
  const headers = { ...(await freshAuthHeaders()), "content-type": "application/json" };
  const reply = await fetch("/v1/graphql", {
    method: "POST",
    headers,
    body: JSON.stringify(request),
  });
  return reply.json();
}
