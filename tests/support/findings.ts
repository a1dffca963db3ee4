import { transact } from "#actions/common";
import { recordScan } from "#actions/findings";
import type { Coverage, ScanRecord, Source } from "#domain/findings";
import { SCANNING_TYPES, type ScanningKind } from "#domain/projects";
import { sql, sqlOne } from "./database.ts";
import { serviceOnProduct } from "./service.ts";
import type { Tenant, TestUser } from "./tenants.ts";

/** A new scanning project of the tenant's client. With an auditor, that auditor can see it. */
export async function scanningProject(
  { partnerAdmin, client }: Tenant,
  kind: ScanningKind = "external",
  auditor?: TestUser,
): Promise<number> {
  const { projectId } = await partnerAdmin.api.act("createProject", {
    organisationId: client.id,
    projectTypeId: SCANNING_TYPES[kind],
    name: `Our ${kind} scanning`,
  });
  if (auditor)
    await sql("update project set audited_by = $2 where id = $1", [projectId, auditor.id]);
  return projectId;
}

/** A record with whatever is left out filled in. Its identity is its host, check and port. */
export function recordOf(given: Partial<ScanRecord> = {}): ScanRecord {
  const { host = "192.0.2.10", title = "Outdated web server", checkId = title } = given;
  const key = `${host} ${checkId} ${given.port}`;
  return { key, asset: host, host, checkId, title, severity: "high", cves: [], ...given };
}

export interface Reporting {
  /** A host, or anything more exact. */
  coverage?: (string | Coverage)[];
  /** When the scan was done. */
  at?: Date;
  source?: Source;
  name?: string;
}

/** Records a finished scan through the real merge, without a file or a job. */
export async function reportFindings(
  projectId: number,
  records: Partial<ScanRecord>[],
  { coverage = [], at, source = "nessus", name = "Monthly scan.nessus" }: Reporting = {},
) {
  const project = await sqlOne<{ id: number; organisation_id: string }>(
    "select id, organisation_id from project where id = $1",
    [projectId],
  );
  const batch = {
    records: records.map(recordOf),
    coverage: coverage.map((host) => (typeof host === "string" ? { asset: host, host } : host)),
    scannedAt: at,
  };
  const service = serviceOnProduct();
  try {
    return await transact(service.runtime, { cause: "test" }, (context) =>
      recordScan(context, project, { origin: "import", name, source }, [batch]),
    );
  } finally {
    await service.close();
  }
}
