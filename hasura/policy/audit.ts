import { type AreaPolicy, withinTenant } from "./kit/index.ts";

export const audit: AreaPolicy = {
  tables: [
    {
      name: "audit_entry",
      select: [
        withinTenant(["platform-admin"]).columns(
          "id position organisation_id actor_id actor_role impersonator_id cause operation",
          "entity entity_id old_values new_values created_at",
        ),
      ],
    },
  ],
};
