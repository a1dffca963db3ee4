import { recordScan } from "#actions/findings";
import { lockTrustedProject } from "#actions/projects";
import { loadAnswers } from "#actions/question-sets";
import { SCANNING_TYPES, SELF_ASSESSMENT } from "#domain/projects";
import { sectionReplies, sectionRevision } from "#domain/renewal";
import { buyProject } from "./buy.ts";
import type { Demo } from "./demo.ts";
import { recordOf } from "./finding-sketches.ts";

const PARTNER = "partner@demo.test";
const WORKER = "tess.harlow@quarry-lane-garage.test";
const CONFIRMED = ["organisation", "scope", "insurance", "device-locking"];

/** A fix that is overdue, so that the evidence disagrees with one of last year's answers. */
async function findOverdueFix(demo: Demo, organisationId: string): Promise<void> {
  const context = await demo.as(PARTNER, 5);
  const id = await buyProject(context, organisationId, SCANNING_TYPES.external, "Perimeter scans");
  const host = "198.51.100.40";
  await recordScan(
    context,
    { id, organisation_id: organisationId },
    { origin: "import", name: "Perimeter.nessus", source: "nessus" },
    [{ records: [recordOf(host, "log4j")], coverage: [{ asset: host, host }] }],
  );
}

/** Quarry Lane Garage is part of the way through. Pennant Print has its project, untouched. */
export async function seedRenewal(demo: Demo): Promise<void> {
  const name = "Cyber Essentials renewal";
  const pennant = await demo.organisationId("Pennant Print");
  await buyProject(await demo.as(PARTNER, 1), pennant, SELF_ASSESSMENT, name);

  const organisationId = await demo.organisationId("Quarry Lane Garage");
  await findOverdueFix(demo, organisationId);
  const buying = await demo.as(PARTNER, 4);
  const projectId = await buyProject(buying, organisationId, SELF_ASSESSMENT, name);
  await demo.act(WORKER, "carryOverAnswers", { projectId }, 3);

  const answers = await loadAnswers(buying, await lockTrustedProject(buying, projectId));
  for (const section of CONFIRMED) {
    const revision = sectionRevision(sectionReplies(answers, section));
    await demo.act(WORKER, "confirmSection", { projectId, section, revision }, 2);
  }
}
