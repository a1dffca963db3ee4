import { BUYERS } from "#domain/orders";
import { CLIENT_SIDE, SCHEDULERS } from "#domain/tenancy";
import {
  ASSIGNED,
  type AreaPolicy,
  type Filter,
  everyRow,
  many,
  maybeOne,
  withinTenant,
} from "./kit/index.ts";
import { ownMoney } from "./orders.ts";

const project = maybeOne("project", { project_id: "id" });

const ABOUT = "id organisation_id project_id project_type_id subject";
const ITEM = `${ABOUT} organisation_name page summary waits_on assignee_id due_on urgency`;
const COUNTDOWN = `${ABOUT} is_certificate starts_on expires_on`;
const TASK = "id organisation_id waits_on summary subject path due_on";

const waitsOn = (...parties: string[]): Filter => ({ waits_on: { _in: parties } });

export const home: AreaPolicy = {
  tables: [
    {
      name: "attention_item",
      aggregations: true,
      relationships: { project, assignee: maybeOne("user", { assignee_id: "id" }) },
      // An item's words can give a result away, so these three roles see only their own kind.
      select: [
        withinTenant([...CLIENT_SIDE, "platform-admin"]).columns(ITEM),
        withinTenant(["partner-sales"]).where(waitsOn("sales")).columns(ITEM),
        withinTenant(["auditor"]).where(waitsOn("auditor")).columns(ITEM),
        withinTenant(["platform-resource-manager"])
          .where(waitsOn("auditor", "scheduler"))
          .columns(ITEM),
      ],
    },
    {
      name: "sales_task",
      select: [
        ownMoney(BUYERS).where(waitsOn("buyer", "payer")).columns(TASK),
        ownMoney(["partner-admin"]).where(waitsOn("seller", "payer")).columns(TASK),
        ownMoney(["partner-sales"]).where(waitsOn("seller")).columns(TASK),
        ownMoney(["platform-admin"]).where(waitsOn("firm")).columns(TASK),
      ],
    },
    {
      name: "countdown",
      relationships: { project, organisation: maybeOne("organisation", { organisation_id: "id" }) },
      select: [
        withinTenant([...CLIENT_SIDE, ...SCHEDULERS]).columns(COUNTDOWN),
        withinTenant(["auditor"], { forAuditor: ASSIGNED })
          .where({ is_certificate: { _eq: false } })
          .columns(COUNTDOWN),
      ],
    },
    {
      name: "portfolio_client",
      aggregations: true,
      relationships: {
        projects: many("project", { id: "organisation_id" }),
        security_results: many("security_result", { id: "organisation_id" }),
        certificates: many("current_certificate", { id: "organisation_id" }),
      },
      select: [
        withinTenant(["partner-admin"]).columns(
          "id organisation_id partner_organisation_id name urgency summary waits_on due_on",
          "readiness readiness_rank",
        ),
      ],
    },
    {
      name: "auditor_load",
      shared: true,
      select: [
        everyRow(SCHEDULERS).columns(
          "id full_name marking scoring with_customer audits pen_tests oldest_since",
        ),
      ],
    },
  ],
};
