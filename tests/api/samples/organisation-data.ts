import { EXPORTERS } from "#domain/organisation-data";
import { sql } from "../../support/database.ts";
import { readyExport } from "../../support/exports.ts";
import type { Tenant } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const ofClient = ({ client }: Tenant) => ({ organisationId: client.id });

export default {
  reads: [
    [EXPORTERS, "organisation_export"],
    [["platform-admin"], "organisation_erasure erasurePreview"],
  ],
  writes: [
    [EXPORTERS, "requestOrganisationExport"],
    [["platform-admin"], "eraseOrganisation resumeErasure"],
  ],
  rows: ({ client, partner, customer }) =>
    sql(
      `with erasure as (
         insert into organisation_erasure (organisation_id, reason, requested_by_name, created_at)
         values ($1, 'Never queued', 'Sam', now())
       ) insert into organisation_export (
         organisation_id, state, requested_by_id, requested_by_role, requested_by_name, created_at
       ) select unnest(array[$1, $2]::uuid[]), 'expired', $3, 'customer', 'Sam', now()`,
      [client.id, partner.id, customer.id],
    ),
  actions: {
    requestOrganisationExport: ofClient,
    erasurePreview: ofClient,
    eraseOrganisation: (tenant) => ({
      ...ofClient(tenant),
      name: tenant.client.name,
      reason: "They asked",
    }),
    resumeErasure: ofClient,
  },
  refusals: { eraseOrganisation: "Deactivate it first", resumeErasure: "No erasure" },
  routes: {
    "GET /api/organisation-exports/:id": {
      roles: EXPORTERS,
      // A partner downloads only its own.
      spared: ["partner-admin"],
      async prepare({ customer }) {
        const exportId = await readyExport(customer);
        return (api) => api.fetch(`/api/organisation-exports/${exportId}`);
      },
    },
  },
} satisfies AreaSamples;
