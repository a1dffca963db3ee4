import { type AreaPolicy, everyRow, maybeOne, withinTenant } from "./kit/index.ts";

export const audit: AreaPolicy = {
  tables: [
    {
      name: "audit_entry",
      aggregations: true,
      json: { old_values: "audit#AuditValues", new_values: "audit#AuditValues" },
      relationships: {
        organisation: maybeOne("organisation", { organisation_id: "id" }),
        actor: maybeOne("user", { actor_id: "id" }),
        impersonator: maybeOne("user", { impersonator_id: "id" }),
      },
      select: [
        withinTenant(["platform-admin"]).columns(
          "id position organisation_id actor_id actor_role impersonator_id cause operation",
          "entity entity_id old_values new_values created_at",
        ),
      ],
    },
    { name: "audit_entity", shared: true, select: [everyRow(["platform-admin"]).columns("id")] },
  ],
};
