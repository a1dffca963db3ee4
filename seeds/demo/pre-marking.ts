import { reviewNow } from "#actions";
import { recordScan } from "#actions/findings";
import { SCANNING_TYPES, SELF_ASSESSMENT } from "#domain/projects";
import type { Demo } from "./demo.ts";
import { recordOf } from "./finding-sketches.ts";

const OLD_COMPUTER = { quantity: "1", make: "HP", os: "windows", version: "10 Pro 22H2" };

async function projectOf(
  demo: Demo,
  client: string,
  type: string,
): Promise<{ id: number; organisation_id: string }> {
  return demo.context.tx
    .selectFrom("project")
    .select(["id", "organisation_id"])
    .where("organisation_id", "=", await demo.organisationId(client))
    .where("project_type_id", "=", type)
    .executeTakeFirstOrThrow();
}

/** Still with the customer: a computer that is out of support joins the device table. */
async function declareOldComputer(demo: Demo): Promise<void> {
  const project = await projectOf(demo, "Ivybridge Vets", SELF_ASSESSMENT);
  const context = await demo.as("nia.evans@ivybridge-vets.test");
  const { id, answer, version } = await context.tx
    .selectFrom("ce_project_answer")
    .select(["id", "answer", "version"])
    .where("project_id", "=", project.id)
    .where("question_number", "=", "A2.6")
    .executeTakeFirstOrThrow();
  const rows = [...(answer.rows ?? []), OLD_COMPUTER];
  await context.tx
    .updateTable("ce_project_answer")
    .set({ answer: JSON.stringify({ rows }), version: version + 1 })
    .where("id", "=", id)
    .execute();
  await reviewNow(context, project.organisation_id);
}

/** Being marked: a scan that the auditor cannot open contradicts what was submitted. */
async function findOverdueUpdate(demo: Demo): Promise<void> {
  const project = await projectOf(demo, "Copperfield Law", SCANNING_TYPES.external);
  const context = await demo.as("partner@demo.test");
  const host = "198.51.100.18";
  await recordScan(
    context,
    project,
    { origin: "import", name: "Perimeter.nessus", source: "nessus" },
    [{ records: [recordOf(host, "log4j")], coverage: [{ asset: host, host }] }],
  );
  await reviewNow(context, project.organisation_id);
}

export async function seedPreMarking(demo: Demo): Promise<void> {
  await declareOldComputer(demo);
  await findOverdueUpdate(demo);
}
