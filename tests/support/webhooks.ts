import { type IncomingHttpHeaders, type ServerResponse, createServer } from "node:http";
import { text } from "node:stream/consumers";
import type { Row } from "#actions/common";
import { WEBHOOK_EVENTS } from "#domain/webhooks";
import { onLoopback } from "../../seeds/demo/practice-site/servers.ts";
import { allowAt } from "./allowances.ts";
import { sqlOne } from "./database.ts";
import { type Tenant, uniqueWord } from "./tenants.ts";

export interface Received {
  headers: IncomingHttpHeaders;
  body: string;
}

/** A partner's server on loopback, which the operator has allowed. With no status, it hangs. */
export async function startReceiver(status: number | undefined) {
  const receiver = { status, received: [] as Received[], held: [] as ServerResponse[] };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      receiver.received.push({ headers: request.headers, body });
      if (receiver.status) response.writeHead(receiver.status).end("The receiver's own words");
      else receiver.held.push(response);
    });
  });
  const { port, close } = await onLoopback(server, "127.0.0.1");
  const disallow = await allowAt("127.0.0.1", [port], "webhooks");
  return Object.assign(receiver, {
    url: `http://127.0.0.1:${port}/hooks?team=1`,
    disallow,
    close: () => Promise.all([disallow(), close()]),
  });
}

/** In a closed product no name is looked up, so this address is never called. */
export const UNCALLED = {
  url: "https://desk.example.test/hooks",
  events: [...WEBHOOK_EVENTS],
};

export function makeEndpoint({ partner }: Tenant, isEnabled = false) {
  return sqlOne<Row<"webhook_endpoint">>(
    `with endpoint as (
       insert into webhook_endpoint (organisation_id, name, url, events, is_enabled)
       values ($1, $2, $3, $4, $5) returning *
     ), secret as (
       insert into webhook_secret (endpoint_id, organisation_id) select id, organisation_id from endpoint
     ) select * from endpoint`,
    [partner.id, uniqueWord(), UNCALLED.url, JSON.stringify(UNCALLED.events), isEnabled],
  );
}

export async function makeDelivery(tenant: Tenant, isEnabled = false) {
  const { id } = await makeEndpoint(tenant, isEnabled);
  return sqlOne<Row<"webhook_delivery">>(
    `insert into webhook_delivery (endpoint_id, organisation_id, subject_id, event, data, state, next_attempt_at)
     values ($1, $2, $3, 'readiness.changed', $4, 'delivered', null) returning *`,
    [id, tenant.partner.id, tenant.client.id, { organisation: tenant.client }],
  );
}
