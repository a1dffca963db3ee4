import { sql } from "kysely";
import type { Service } from "#actions";
import { installCatalogue } from "#actions/catalogue";
import { type Context, transact } from "#actions/common";
import { installCourses } from "#actions/courses";
import { installSupportDates } from "#actions/devices";
import { installFlags, installLegalTexts } from "#actions/platform";
import { installNotificationCatalogue } from "#actions/notifications";
import { installFindingLibrary } from "#actions/pen-library";
import { installQuestionSet } from "#actions/question-sets";
import {
  PEN_TEST,
  PROJECT_TYPES,
  PROJECT_TYPE_IDS,
  SECURITY_ASSESSMENT,
  SELF_ASSESSMENT,
  orderedStages,
} from "#domain/projects";
import { STARTING_CATALOGUE } from "./catalogue/index.ts";
import { STARTING_COURSES } from "./courses/index.ts";
import { cyberEssentials2026 } from "./cyber-essentials/index.ts";
import { FINDING_LIBRARY } from "./finding-library/index.ts";
import { STARTING_LEGAL_TEXTS } from "./legal-texts.ts";
import supportDates from "./os-support.json" with { type: "json" };
import { penScoping2026 } from "./pen-scoping/index.ts";
import { securityAssessment2026 } from "./security-assessment/index.ts";

async function installProjectTypes({ tx }: Context): Promise<void> {
  const types = Object.entries(PROJECT_TYPES);
  const stages = PROJECT_TYPE_IDS.flatMap((project_type_id) =>
    orderedStages(project_type_id).map(({ order, ...stage }) => ({
      ...stage,
      project_type_id,
      stage_order: order,
    })),
  );
  await tx
    .insertInto("project_type")
    .values(types.map(([id, { name }]) => ({ id, name })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tx
    .insertInto("project_stage")
    .values(stages)
    .onConflict((conflict) => conflict.columns(["project_type_id", "id"]).doNothing())
    .execute();
}

/** Adds whatever this release has that the database lacks. Runs at every start. */
export function loadContent({ runtime }: Service): Promise<void> {
  return transact(runtime, { cause: "load-content" }, async (context) => {
    // Services that start together take turns, and the later ones find nothing to add.
    await sql`select pg_advisory_xact_lock(hashtext('gatehouse load content'))`.execute(context.tx);
    await context.tx
      .insertInto("organisation")
      .values({ name: context.firmName, organisation_type: "PLATFORM" })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await installFlags(context);
    await installLegalTexts(context, STARTING_LEGAL_TEXTS);
    await installNotificationCatalogue(context);
    await installProjectTypes(context);
    await installCatalogue(context, STARTING_CATALOGUE);
    await installCourses(context, STARTING_COURSES);
    await installSupportDates(context, supportDates);
    await installFindingLibrary(context, FINDING_LIBRARY);
    await installQuestionSet(context, SELF_ASSESSMENT, cyberEssentials2026);
    await installQuestionSet(context, SECURITY_ASSESSMENT, securityAssessment2026);
    await installQuestionSet(context, PEN_TEST, penScoping2026);
  });
}
