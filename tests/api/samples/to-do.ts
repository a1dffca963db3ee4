import { TO_DO_PLANNERS, TO_DO_READERS, toDoExportPath } from "#domain/to-do";
import { assessmentAt } from "../../support/assessments.ts";
import { sql, sqlOne } from "../../support/database.ts";
import type { Tenant } from "../../support/tenants.ts";
import { inDays } from "../../support/training.ts";
import type { AreaSamples } from "./area.ts";

/** An open project of the client's in which no scan's job will rewrite the fixes. */
async function quietProject(tenant: Tenant): Promise<number> {
  const [open] = await sql<{ id: number }>(
    `select id from project
     where organisation_id = $1 and project_type_id = 'cyber-essentials' and stage_id = 'in-progress'
     order by id desc limit 1`,
    [tenant.client.id],
  );
  return (open ?? (await assessmentAt("started", { tenant }))).id;
}

/** Puts a fix with no deadline on the client's list, without a scan. */
async function listedFix(tenant: Tenant) {
  return sqlOne<{ organisationId: string; itemId: string }>(
    `insert into private.open_fix
       (project_id, id, organisation_id, title, findings, severity, known_exploited)
     values ($1, gen_random_uuid(), $2, 'Weak ciphers', 1, 'medium', false)
     returning organisation_id as "organisationId", id as "itemId"`,
    [await quietProject(tenant), tenant.client.id],
  );
}

async function assignment(tenant: Tenant) {
  const { organisationId, itemId } = await listedFix(tenant);
  return { organisationId, itemIds: [itemId], ownerId: tenant.customer.id };
}

export default {
  reads: [
    [TO_DO_READERS, "to_do_item to_do_total to_do_load to_do_revision"],
    [TO_DO_PLANNERS, "toDoOwners"],
  ],
  writes: [[TO_DO_PLANNERS, "assignToDo rescheduleToDo"]],
  rows: async (tenant) => tenant.customer.api.act("assignToDo", await assignment(tenant)),
  actions: {
    toDoOwners: ({ client }) => ({ organisationId: client.id }),
    assignToDo: assignment,
    rescheduleToDo: async (tenant) => ({ ...(await listedFix(tenant)), dueOn: inDays(10) }),
  },
  routes: {
    "GET /api/to-do": {
      roles: TO_DO_READERS,
      prepare: async ({ client }) => {
        const path = toDoExportPath(client.id, {}, "csv");
        return (api) => api.fetch(path);
      },
    },
  },
} satisfies AreaSamples;
