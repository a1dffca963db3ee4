import { exportPath } from "#domain/findings";
import { RESULT_READERS } from "#domain/tenancy";
import { reportFindings, scanningProject } from "../../support/findings.ts";
import type { Tenant } from "../../support/tenants.ts";
import { waitForJobs } from "../../support/waiting.ts";
import { auditor } from "../support/cast.ts";
import type { AreaSamples } from "./area.ts";

const projects = new Map<Tenant, number>();

/** An export changes nothing, so one project serves every format. */
async function scannedProject(tenant: Tenant) {
  const known = projects.get(tenant);
  if (known) return known;
  const projectId = await scanningProject(tenant, "external", auditor);
  await reportFindings(projectId, [{ title: "Exported" }]);
  await waitForJobs(projectId);
  projects.set(tenant, projectId);
  return projectId;
}

const routes: AreaSamples["routes"] = {};
for (const format of ["csv", "xlsx", "pdf"] as const) {
  routes[`GET /api/projects/:projectId/findings.${format}`] = {
    roles: RESULT_READERS,
    async prepare(tenant) {
      const path = exportPath(await scannedProject(tenant), format, {});
      return (api) => api.fetch(path);
    },
  };
}

export default { routes } satisfies AreaSamples;
