import http from "node:http";
import { product } from "../../tests/support/product.ts";
import type { Use } from "./page-reads.ts";

/** Makes a request ready, so that sending it costs the benchmark's own process little. */
export function graphqlRequest({ read, person, variables }: Use): () => Promise<string> {
  const body = Buffer.from(
    JSON.stringify({ operationName: read.name, query: read.query, variables }),
  );
  const options = {
    host: "127.0.0.1",
    port: new URL(product().url).port,
    path: "/v1/graphql",
    method: "POST",
    headers: {
      authorization: `Bearer ${person.token}`,
      "content-type": "application/json",
      "x-hasura-role": person.role,
      "x-hasura-organisation-id": person.organisationId,
    },
  };
  return () =>
    new Promise((resolve, reject) => {
      const receive = (response: http.IncomingMessage): void => {
        let text = "";
        response.setEncoding("utf8");
        response.on("data", (chunk: string) => (text += chunk));
        response.on("end", () => resolve(text));
        response.on("error", reject);
      };
      http.request(options, receive).on("error", reject).end(body);
    });
}
