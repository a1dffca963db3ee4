import { IMPORTERS } from "#domain/imports";
import { type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

export const imports: AreaPolicy = {
  tables: [
    {
      name: "client_import",
      relationships: {
        organisation: maybeOne("organisation", { organisation_id: "id" }),
        progress: maybeOne("client_import_progress", { id: "id" }),
      },
      select: [
        withinTenant(IMPORTERS).columns(
          "id organisation_id file_name client_count contact_count certificate_count",
          "is_inviting created_by_name created_at",
        ),
      ],
    },
    {
      name: "client_import_progress",
      select: [withinTenant(IMPORTERS).columns("id organisation_id uninvited_count")],
    },
  ],
  types: [{ name: "ImportChange", fields: ["importId: uuid!"] }],
  actions: [
    {
      name: "inviteImportedContacts",
      description: "Starts inviting each contact of an import who has had no invitation yet.",
      arguments: ["importId: uuid!"],
      returns: "ImportChange!",
      roles: IMPORTERS,
    },
  ],
};
