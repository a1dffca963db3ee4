import { CLIENT_SIDE, PROJECT_READERS, SCHEDULERS } from "#domain/tenancy";
import { type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

const project = maybeOne("project", { project_id: "id" });

export const certificates: AreaPolicy = {
  tables: [
    {
      name: "certificate",
      relationships: {
        project,
        organisation: maybeOne("organisation", { organisation_id: "id" }),
        file: maybeOne("file", { file_id: "id" }),
      },
      select: [
        withinTenant(PROJECT_READERS).columns(
          "id project_id organisation_id reference public_token level legal_name other_entities",
          "scope requirements_version assessor_name issued_on expires_on official_number",
          "revoked_at file_id created_at",
        ),
      ],
    },
    {
      name: "current_certificate",
      aggregations: true,
      relationships: { project, organisation: maybeOne("organisation", { organisation_id: "id" }) },
      select: [
        withinTenant([...CLIENT_SIDE, ...SCHEDULERS]).columns(
          "id organisation_id project_id level official_number issued_on expires_on",
        ),
      ],
    },
  ],
};
