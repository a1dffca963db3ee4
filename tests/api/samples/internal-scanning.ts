import { PROJECT_WORKERS, RESULT_READERS } from "#domain/tenancy";
import { DESKTOP } from "../../support/collector.ts";
import { scanningProject } from "../../support/findings.ts";
import type { Tenant, TestUser } from "../../support/tenants.ts";
import { waitForJobs } from "../../support/waiting.ts";
import type { AreaSamples } from "./area.ts";

async function populate(tenant: Tenant, auditor?: TestUser) {
  const { api } = tenant.customer;
  const projectId = await scanningProject(tenant, "internal", auditor);
  const { deviceId } = await api.act("addDevice", { ...DESKTOP, projectId });
  await api.act("issueActivationCode", { projectId, system: "mac" });
  await waitForJobs(projectId);
  return { projectId, deviceId };
}

const code = async (tenant: Tenant) => ({
  projectId: (await populate(tenant)).projectId,
  system: "mac",
});
const device = async (tenant: Tenant) => ({ deviceId: (await populate(tenant)).deviceId });

export default {
  reads: [
    [RESULT_READERS, "internal_device device_coverage"],
    [PROJECT_WORKERS, "activation_code"],
  ],
  writes: [
    [
      PROJECT_WORKERS,
      `addDevice updateDevice removeDevice
      issueActivationCode revealActivationCode revokeActivationCode`,
    ],
  ],
  rows: populate,
  actions: {
    addDevice: async (tenant) => ({ ...DESKTOP, projectId: (await populate(tenant)).projectId }),
    updateDevice: async (tenant) => ({ ...DESKTOP, ...(await device(tenant)), name: "Renamed" }),
    removeDevice: device,
    issueActivationCode: code,
    revealActivationCode: code,
    revokeActivationCode: code,
  },
  publicRoutes: [
    "POST /api/collector/reports",
    "GET /api/collector/gatehouse-collector.sh",
    "GET /api/collector/gatehouse-collector.ps1",
  ],
} satisfies AreaSamples;
