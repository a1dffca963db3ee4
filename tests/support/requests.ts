import { sql } from "./database.ts";
import type { TestUser } from "./tenants.ts";

export const QUESTION = { kind: "question", subject: "Our scope", body: "Does it cover home PCs?" };

/** Raises a request, and gives its id. */
export async function ask({ api }: TestUser, changes: Partial<typeof QUESTION> = {}) {
  return (await api.act("askAccountManager", { ...QUESTION, ...changes })).requestId;
}

export async function setAccountManager(organisationId: string, manager: TestUser) {
  await sql("update organisation set sales_rep = $2 where id = $1", [organisationId, manager.id]);
}
