import { Client, fetchExchange } from "urql";
import { faultOf } from "#domain/operations";
import { freshAuthHeaders } from "#web/lib/auth.ts";
import { ReportBrowserErrorDocument } from "./send-error.generated.ts";

/** Uses a client of its own, since the page's may be what has failed. */
export async function sendError(error: unknown, path: string): Promise<void> {
  const { place, message, stack } = faultOf("browser", path, error);
  const fetchOptions = { headers: await freshAuthHeaders() };
  const client = new Client({ url: "/v1/graphql", exchanges: [fetchExchange], fetchOptions });
  await client.mutation(ReportBrowserErrorDocument, { place, message, stack });
}
