import type { Service } from "#actions";
import { type Context, transact } from "#actions/common";
import type { Role } from "#domain/tenancy";
import { seedApiTokens } from "./api-tokens.ts";
import { seedBranding } from "./branding.ts";
import { seedFindings } from "./findings.ts";
import { seedImports } from "./imports.ts";
import { seedInternalScanning } from "./internal-scanning.ts";
import { seedNotifications } from "./notifications.ts";
import { seedOrganisations } from "./organisations.ts";
import { seedPenTests } from "./pen-tests.ts";
import { seedPlatform } from "./platform.ts";
import { declaringEstate } from "./plus/estate.ts";
import { seedPlus } from "./plus/stories.ts";
import { seedQuestionPreview } from "./question-preview.ts";
import { seedReports } from "./reports.ts";
import { seedRequests } from "./requests.ts";
import { seedSales } from "./sales/index.ts";
import { seedScanTargets } from "./scan-targets.ts";
import { seedSecurityAssessment } from "./security-assessment.ts";
import { seedMdrAlerts } from "./mdr-alerts.ts";
import { seedMdrIncidents } from "./mdr-incidents.ts";
import { seedTraining } from "./training.ts";
import { seedThreats } from "./threats.ts";
import { seedPreMarking } from "./pre-marking.ts";
import { seedRenewal } from "./renewal.ts";
import { seedReadiness } from "./readiness.ts";
import { seedToDo } from "./to-do.ts";
import { seedBoardReport } from "./board-report.ts";
import { seedWebhooks } from "./webhooks.ts";
import { seedServices } from "./services.ts";
import { Demo } from "./demo.ts";
import { type ClientSketch, PARTNERS, type PartnerSketch } from "./cast.ts";
import { compliantAnswers } from "./compliant-answers.ts";
import { type Person, addPerson } from "./people.ts";
import { type Cast, Play } from "./play.ts";
import { STORIES, type StoryName } from "./stories.ts";

const AREAS = [
  seedOrganisations,
  seedBranding,
  seedApiTokens,
  seedPlatform,
  seedQuestionPreview,
  seedImports,
  seedReports,
  seedFindings,
  seedInternalScanning,
  seedScanTargets,
  seedPlus,
  seedSecurityAssessment,
  seedPenTests,
  seedRequests,
  seedServices,
  seedMdrAlerts,
  seedMdrIncidents,
  seedTraining,
  seedThreats,
  seedSales,
  seedWebhooks,
  seedRenewal,
  seedReadiness,
  seedPreMarking,
  seedToDo,
  seedBoardReport,
  seedNotifications,
];

type Script = { cast: Cast; stories: StoryName[] }[];

export async function hasDemo({ runtime }: Pick<Service, "runtime">): Promise<boolean> {
  const admin = await runtime.database
    .selectFrom("user")
    .select("id")
    .where("email", "=", "admin@demo.test")
    .executeTakeFirst();
  return admin !== undefined;
}

export async function hasUsers({ runtime }: Service): Promise<boolean> {
  const user = await runtime.database.selectFrom("user").select("id").limit(1).executeTakeFirst();
  return user !== undefined;
}

function domainOf(company: string): string {
  return `${company.toLowerCase().replaceAll(" ", "-")}.test`;
}

function answersFor(company: string, headcount: number, itContact: string): Cast["answers"] {
  const address = "14 Mill Lane\nWestmoor\nWM1 4AB";
  const legalName = `${company} Ltd`;
  return compliantAnswers({ legalName, domain: domainOf(company), headcount, address, itContact });
}

/** Adds the firm's staff, and gives the auditor who marks the demo's projects. */
async function addStaff(context: Context): Promise<Person> {
  const { id: organisationId } = await context.tx
    .selectFrom("organisation")
    .select("id")
    .where("organisation_type", "=", "PLATFORM")
    .executeTakeFirstOrThrow();
  const add = (name: string, email: string, role: Role, jobTitle: string): Promise<Person> =>
    addPerson(context, { name, email, role, jobTitle, organisationId });
  await add("Alex Turner", "admin@demo.test", "platform-admin", "Operations Director");
  await add("Robin Clarke", "resources@demo.test", "platform-resource-manager", "Scheduler");
  await add("Marcus Reid", "second-auditor@demo.test", "auditor", "Assessor");
  return add("Aisha Rahman", "auditor@demo.test", "auditor", "Lead Assessor");
}

async function addClient(
  context: Context,
  { name, industry, headcount, people, accounts, stories }: ClientSketch,
  partner: Person,
): Promise<Omit<Cast, "auditor">> {
  const { id: organisationId } = await context.tx
    .insertInto("organisation")
    .values({ name, industry, no_of_employee: headcount, organisation_type: "CLIENT" })
    .returning("id")
    .executeTakeFirstOrThrow();
  await context.tx
    .insertInto("organisation_relation")
    .values({
      partner_organisation_id: partner.organisationId,
      client_organisation_id: organisationId,
    })
    .execute();
  partner.reach.push(organisationId);

  const add = (index: 0 | 1, role: Role, jobTitle: string): Promise<Person> => {
    const ownAddress = `${people[index].toLowerCase().replace(" ", ".")}@${domainOf(name)}`;
    const email = accounts?.[index] ?? ownAddress;
    return addPerson(context, {
      name: people[index],
      email,
      role,
      jobTitle,
      organisationId,
    });
  };
  const answers = answersFor(name, headcount, people[0]);
  return {
    organisationId,
    partner,
    worker: await add(0, "customer", "IT Manager"),
    director: await add(1, "board-member", "Managing Director"),
    // These are the clients whose Plus audits are under way.
    answers: stories.includes("certified") ? declaringEstate(answers) : answers,
  };
}

async function addPartner(
  context: Context,
  sketch: PartnerSketch,
  auditor: Person,
): Promise<Script> {
  const { id: organisationId } = await context.tx
    .insertInto("organisation")
    .values({
      name: sketch.name,
      tier: sketch.tier,
      industry: "IT services",
      organisation_type: "PARTNER",
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  const admin = { ...sketch.admin, organisationId, jobTitle: "Service Manager" };
  const partner = await addPerson(context, { ...admin, role: "partner-admin" });
  if (sketch.sales) {
    const seller = { ...sketch.sales, organisationId, jobTitle: "Account Executive" };
    await addPerson(context, { ...seller, role: "partner-sales" });
  }

  // The partner's own project, which has no customer.
  const answers = answersFor(sketch.name, 12, partner.name);
  const own = { organisationId, partner, worker: partner, director: partner, auditor, answers };
  const script: Script = [{ cast: own, stories: ["notStarted"] }];
  for (const client of sketch.clients) {
    const cast = { ...(await addClient(context, client, partner)), auditor };
    script.push({ cast, stories: client.stories });
  }
  return script;
}

/** One transaction, so that an interrupted start leaves no half of a demo. */
export async function seedDemo(service: Service): Promise<void> {
  if (await hasDemo(service)) return;
  const { runtime } = service;
  await transact(runtime, { cause: "demo" }, async (context) => {
    const auditor = await addStaff(context);
    const script: Script = [];
    for (const partner of PARTNERS) script.push(...(await addPartner(context, partner, auditor)));
    for (const { cast, stories } of script) {
      for (const story of stories) await STORIES[story](new Play(context, cast));
    }
    for (const seedArea of AREAS) await seedArea(new Demo(context));
  });
}
