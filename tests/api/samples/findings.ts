import { PROJECT_WORKERS, RESULT_READERS } from "#domain/tenancy";
import { sqlOne } from "../../support/database.ts";
import { reportFindings, scanningProject } from "../../support/findings.ts";
import { waitForJobs } from "../../support/waiting.ts";
import type { AreaSamples } from "./area.ts";

export default {
  reads: [
    [
      RESULT_READERS,
      `finding finding_fix finding_status_history finding_summary finding_trend project_scans
      vulnerability known_exploited_list known_exploited_vulnerability`,
    ],
  ],
  writes: [[PROJECT_WORKERS, "update_finding cancelScan"]],
  async rows(tenant, auditor) {
    const projectId = await scanningProject(tenant, "external", auditor);
    await reportFindings(projectId, [{ title: "Stays" }, { title: "Goes" }]);
    await reportFindings(projectId, [{ title: "Stays" }], { coverage: ["192.0.2.10"] });
    await waitForJobs(projectId);
  },
  updates: { finding: '_set: { updated_at: "2000-01-01" }' },
  actions: {
    async cancelScan(tenant) {
      const projectId = await scanningProject(tenant);
      await waitForJobs(projectId);
      return sqlOne(
        `insert into project_scans (project_id, organisation_id, origin, name)
         values ($1, $2, 'import', 'Waiting') returning id as "scanId"`,
        [projectId, tenant.client.id],
      );
    },
  },
} satisfies AreaSamples;
