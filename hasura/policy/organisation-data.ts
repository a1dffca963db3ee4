import { EXPORTERS, SELF_EXPORTERS } from "#domain/organisation-data";
import { type AreaPolicy, ORGANISATION_ID, everyRow, withinTenant } from "./kit/index.ts";

const EXPORT = "id organisation_id state progress size requested_by_name created_at expires_at";
const ADMIN = ["platform-admin"] as const;

export const organisationData: AreaPolicy = {
  tables: [
    {
      name: "organisation_export",
      select: [
        // Not a partner's clients': a client can read things that its partner cannot.
        everyRow(SELF_EXPORTERS)
          .where({ organisation_id: { _eq: ORGANISATION_ID } })
          .columns(EXPORT),
        withinTenant(ADMIN).columns(EXPORT),
      ],
    },
    {
      name: "organisation_erasure",
      json: { outcome: "organisation-data#ErasureOutcome" },
      select: [
        withinTenant(ADMIN).columns(
          "id organisation_id reason requested_by_name state progress step problem outcome",
          "created_at finished_at",
        ),
      ],
    },
  ],
  types: [
    { name: "ExportRequest", fields: ["exportId: uuid!"] },
    { name: "ErasureOrder", fields: ["erasureId: uuid!"] },
    { name: "TableCount", fields: ["table: String!", "rows: Int!"] },
    {
      name: "ErasurePreview",
      fields: [
        "obstacle: String",
        "erased: [TableCount!]!",
        "names: [String!]!",
        "people: Int!",
        "peopleKept: Int!",
        "invoicesKept: Int!",
        "chargesDropped: Int!",
      ],
    },
  ],
  actions: [
    {
      name: "requestOrganisationExport",
      description: "Queues a zip of all that the organisation's own people can read of its data.",
      arguments: ["organisationId: uuid!"],
      returns: "ExportRequest!",
      roles: EXPORTERS,
    },
    {
      name: "erasurePreview",
      kind: "query",
      description:
        "What erasing an organisation would remove and keep, and what stands in its way.",
      arguments: ["organisationId: uuid!"],
      returns: "ErasurePreview!",
      roles: ADMIN,
    },
    {
      name: "eraseOrganisation",
      description: "Erases a deactivated organisation for good. `name` must be its name.",
      arguments: ["organisationId: uuid!", "name: String!", "reason: String!"],
      returns: "ErasureOrder!",
      roles: ADMIN,
    },
    {
      name: "resumeErasure",
      description: "Tries an interrupted erasure again, without waiting for the queue to.",
      arguments: ["organisationId: uuid!"],
      returns: "ErasureOrder!",
      roles: ADMIN,
    },
  ],
};
