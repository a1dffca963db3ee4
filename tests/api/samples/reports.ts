import type { Role } from "#domain/tenancy";
import { created, postReport, postReportFile } from "../../support/documents.ts";
import type { Tenant } from "../../support/tenants.ts";
import type { AreaSamples } from "./area.ts";

const roles: Role[] = ["customer", "partner-admin", "auditor", "platform-admin"];

const add = ({ customer, client }: Tenant) => created(postReport(customer.api, client.id));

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
      prepare: async (tenant) => (api) => postReport(api, tenant.client.id),
    },
    "POST /api/reports/:reportId/files": {
      roles,
      async prepare(tenant) {
        const reportId = await add(tenant);
        return (api) => postReportFile(api, reportId);
      },
    },
  },
} satisfies AreaSamples;
