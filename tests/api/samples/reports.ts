import type { Role } from "#domain/tenancy";
import { assessmentAt } from "../../support/assessments.ts";
import { created, postReport, postReportFile } from "../../support/documents.ts";
import type { Tenant } from "../../support/tenants.ts";
import { waitForJobs } from "../../support/waiting.ts";
import { auditor } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

const roles: Role[] = ["customer", "partner-admin", "auditor", "platform-admin"];

const add = ({ customer, client }: Tenant) => created(postReport(customer.api, client.id));

async function auditedProject(tenant: Tenant) {
  const { id: projectId } = await assessmentAt("claimed", { tenant, auditor });
  await waitForJobs(projectId);
  return { projectId };
}

export default {
  rows: add,
  actions: {
    updateReport: async (tenant) => ({ reportId: await add(tenant), title: "Renamed" }),
    removeReport: async (tenant) => ({ reportId: await add(tenant) }),
    async removeReportFile(tenant) {
      const reportId = await add(tenant);
      return { reportId, fileId: await created(postReportFile(tenant.customer.api, reportId)) };
    },
  },
  routes: {
    "POST /api/reports": {
      roles,
      async prepare(tenant) {
        const project = await auditedProject(tenant);
        return (api) => postReport(api, tenant.client.id, project);
      },
    },
    "POST /api/reports/:reportId/files": {
      roles,
      async prepare(tenant) {
        const project = await auditedProject(tenant);
        // No one report is open to both a customer and an auditor.
        const firms = await created(postReport(auditor.api, tenant.client.id, project));
        const customers = await add(tenant);
        await waitForJobs(project.projectId);
        return (api) => postReportFile(api, api === auditor.api ? firms : customers);
      },
    },
  },
} satisfies AreaSamples;
