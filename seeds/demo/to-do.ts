import { listOpenFixes } from "#actions/to-do";
import { plusDays } from "#domain/common";
import type { Demo } from "./demo.ts";

const WORKER = "customer@demo.test";
const PARTNER = "partner@demo.test";

/** Each takes a fix for themselves, which is named by a part of its title. */
const PLANS: [owner: string, title: string, dueInDays?: number][] = [
  [WORKER, "Log4j"],
  [WORKER, "content security policy", 20],
  [PARTNER, "Windows security update"],
  [PARTNER, "File sharing does not require signing", 30],
];

/** The jobs that would do this cannot run until the demo is committed. */
async function listFixes({ context }: Demo, organisationId: string): Promise<void> {
  const projects = await context.tx
    .selectFrom("project")
    .select("id as projectId")
    .where("organisation_id", "=", organisationId)
    .where("project_type_id", "like", "vulnerability-scanning-%")
    .execute();
  for (const project of projects) await listOpenFixes.run(context, project);
}

/** Bramley's roadmap and training have owners already. This gives some of its fixes theirs. */
export async function seedToDo(demo: Demo): Promise<void> {
  const { tx, today } = demo.context;
  const organisationId = await demo.organisationId("Bramley Logistics");
  await listFixes(demo, organisationId);
  for (const [owner, title, dueInDays] of PLANS) {
    const { itemId } = await tx
      .selectFrom("private.open_fix")
      .select("id as itemId")
      .where("organisation_id", "=", organisationId)
      .where("title", "like", `%${title}%`)
      .executeTakeFirstOrThrow();
    const ownerId = await demo.userId(owner);
    await demo.act(owner, "assignToDo", { organisationId, itemIds: [itemId], ownerId }, 1);
    if (dueInDays === undefined) continue;
    const dueOn = plusDays(today, dueInDays);
    await demo.act(owner, "rescheduleToDo", { organisationId, itemId, dueOn }, 1);
  }
}
