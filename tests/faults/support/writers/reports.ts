import { expect } from "vitest";
import { sql } from "../../../support/database.ts";
import { postScanReport, scanningProject } from "../../../support/findings.ts";
import { nessusReport } from "../../../support/nessus.ts";
import { createTenant } from "../../../support/tenants.ts";
import { type Sender, bodyOf } from "../sender.ts";
import type { Writer } from "./writer.ts";

/** Each report is imported by a long job, which gives up if it is interrupted three times. */
export async function reports(sender: Sender): Promise<Writer> {
  const tenant = await createTenant();
  const projectId = await scanningProject(tenant);
  const sent: string[] = [];
  return {
    restMs: 3000,
    async step() {
      const name = `Scan ${sent.length}.nessus`;
      const report = nessusReport(new Date(), { "192.0.2.1": [{ plugin: sent.length + 1 }] });
      const send = () => bodyOf(postScanReport(tenant.customer.api, projectId, report, { name }));
      await sender.write({ send });
      sent.push(name);
    },
    async verify() {
      const scans = await sql<{ name: string; state: string; failure: string | null }>(
        "select name, state, failure from project_scans where project_id = $1 order by created_at",
        [projectId],
      );
      expect(scans.map(({ name }) => name)).toEqual(sent);
      const others = scans.filter(({ state }) => state !== "succeeded");
      for (const { failure } of others) expect(failure).toContain("interrupted 3 times");
      const findings = await sql("select from finding where project_id = $1", [projectId]);
      expect(findings).toHaveLength(scans.length - others.length);
      expect(findings.length).toBeGreaterThan(0);
    },
  };
}
