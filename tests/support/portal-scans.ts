import type { ScanOutcome } from "#domain/findings";
import { sql } from "./database.ts";
import { scanningProject } from "./findings.ts";
import { readyTarget } from "./scan-targets.ts";
import type { Tenant, TestUser } from "./tenants.ts";
import { waitFor } from "./waiting.ts";

export interface EndedScan {
  state: string;
  failure: string | null;
  attempts: number;
  metadata: ScanOutcome | null;
}

/** A project with one target that has consent and approval. A URL makes it a web project. */
export async function readyProject(tenant: Tenant, target: string) {
  const projectId = await scanningProject(tenant, target.includes("://") ? "web" : "external");
  return { projectId, targetId: await readyTarget(projectId, target) };
}

export function untilEnded(scanId: string): Promise<EndedScan> {
  return waitFor("the scan to end", async () => {
    const ended = "select * from project_scans where id = $1 and finished_at is not null";
    return (await sql<EndedScan>(ended, [scanId]))[0];
  });
}

export async function scanNow({ api }: TestUser, projectId: number): Promise<EndedScan> {
  return untilEnded((await api.act("startScan", { projectId })).scanId);
}

/** Each finding's status, by its title. */
export async function statusesIn(projectId: number): Promise<Record<string, string>> {
  const rows = await sql<{ title: string; status: string }>(
    "select title, status from finding where project_id = $1",
    [projectId],
  );
  return Object.fromEntries(rows.map(({ title, status }) => [title, status]));
}
