import { type AreaPolicy, withinTenant } from "./kit/index.ts";

export const notifications: AreaPolicy = {
  tables: [
    {
      name: "mail",
      aggregations: true,
      select: [
        withinTenant(["platform-admin"]).columns(
          "id organisation_id event to_address to_name subject body link_label link_url created_at",
        ),
      ],
    },
  ],
};
