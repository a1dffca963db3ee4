import { RESULT_READERS } from "#domain/tenancy";
import { type AreaPolicy, OF_PROJECT, withinTenant } from "./kit/index.ts";

export const files: AreaPolicy = {
  tables: [
    {
      name: "file",
      relationships: { project: OF_PROJECT },
      select: [
        withinTenant(RESULT_READERS).columns(
          "id project_id organisation_id kind name content_type size sha256 created_at",
        ),
      ],
    },
  ],
};
