import { CLIENT_SIDE, SCHEDULERS } from "#domain/tenancy";
import { type AreaPolicy, withinTenant } from "./kit/index.ts";

export const subscriptions: AreaPolicy = {
  tables: [
    {
      name: "customer_subscription",
      select: [
        withinTenant([...CLIENT_SIDE, "partner-sales", ...SCHEDULERS]).columns(
          "id organisation_id partner_organisation_id m_product_handle sub_start_date sub_end_date",
        ),
      ],
    },
  ],
};
