import { PROJECT_READERS } from "#domain/tenancy";
import { type AreaPolicy, OF_PROJECT, maybeOne, withinTenant } from "./kit/index.ts";

export const certificates: AreaPolicy = {
  tables: [
    {
      name: "certificate",
      relationships: { project: OF_PROJECT, file: maybeOne("file", { file_id: "id" }) },
      select: [
        withinTenant(PROJECT_READERS).columns(
          "id project_id organisation_id reference public_token level legal_name other_entities",
          "scope requirements_version assessor_name issued_on expires_on official_number",
          "revoked_at file_id created_at",
        ),
      ],
    },
  ],
};
