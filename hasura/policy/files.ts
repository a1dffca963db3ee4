import { RESULT_READERS } from "#domain/tenancy";
import { type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

export const files: AreaPolicy = {
  tables: [
    {
      name: "file",
      relationships: { project: maybeOne("project", { project_id: "id" }) },
      select: [
        withinTenant(RESULT_READERS).columns(
          "id project_id organisation_id kind name content_type size sha256 report_id created_at",
        ),
      ],
    },
  ],
};
