import { sql } from "kysely";
import { createCore } from "#actions";
import { type Move, type Providers, moveAccount, needsMoving } from "#actions/accounts";
import { type Context, type Runtime, transact } from "#actions/common";
import { Refusal, countOf } from "#domain/common";
import { requireCurrentDatabase } from "../migrate.ts";
import { logError, printProgress, printResult } from "../output.ts";
import { integrationsFrom } from "../server/integrations.ts";
import { keycloakFrom } from "../server/keycloak.ts";
import { readSettings, workerSettings } from "../settings.ts";

const OCCASION = { cause: "gatehouse accounts move" };
const PROGRESS_EVERY = 100;

interface Person {
  id: string;
  email: string;
}

/** The built-in provider's table is there only in a database that `gatehouse start` has served. */
async function takeCodeSecret({ tx }: Context, userId: string): Promise<string | undefined> {
  const table = await sql`select from pg_class where oid = to_regclass('identity.account')`.execute(
    tx,
  );
  if (table.rows.length === 0) return undefined;
  const { rows } = await sql<{ code_secret: string | null }>`
    delete from identity.account
    where subject::text in (select subject from private.user_identity where user_id = ${userId})
    returning code_secret`.execute(tx);
  return rows[0]?.code_secret ?? undefined;
}

function peopleWithAccounts({ database }: Runtime): Promise<Person[]> {
  return database
    .selectFrom("user")
    .select(["id", "email"])
    .where("id", "in", database.selectFrom("private.user_identity").select("user_id"))
    .orderBy("email")
    .execute();
}

async function count(runtime: Runtime, people: Person[], providers: Providers): Promise<void> {
  let waiting = 0;
  for (const { id } of people) {
    if (await transact(runtime, OCCASION, (context) => needsMoving(context, id, providers))) {
      waiting += 1;
    }
  }
  printResult(`${waiting} to move, ${people.length - waiting} already in Keycloak.`);
}

function report({ email }: Person, { adminLink, lostSecondFactor }: Move): void {
  if (adminLink) printResult(`${email} sets a password at ${adminLink}`);
  if (lostSecondFactor) printResult(`${email} must set up two-step sign-in again.`);
}

/** A transaction for each person, so that a run that is cut short keeps what it has done. */
async function move(runtime: Runtime, people: Person[], providers: Providers): Promise<void> {
  const moves: Move[] = [];
  let refused = 0;
  for (const [index, person] of people.entries()) {
    if (index % PROGRESS_EVERY === 0)
      printProgress(`Checking account ${index + 1} of ${people.length}`);
    try {
      const moved = await transact(runtime, OCCASION, (context) =>
        moveAccount(context, person.id, providers),
      );
      if (!moved) continue;
      moves.push(moved);
      report(person, moved);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused += 1;
      printProgress(`Not moved, ${person.email}: ${error.message}`);
    }
  }
  const mailed = moves.filter(({ isMailed }) => isMailed).length;
  const mail = `${countOf(mailed, "link")} ${runtime.smtp ? "queued for mailing" : "in the outbox"}`;
  const already = people.length - moves.length - refused;
  printResult(`${moves.length} moved, ${mail}, ${already} already in Keycloak.`);
  if (refused > 0) {
    throw new Error(
      `Keycloak refused ${countOf(refused, "account")}. Delete any there that the portal did not make, and run this again.`,
    );
  }
}

export async function moveAccounts({ dryRun }: { dryRun: boolean }): Promise<void> {
  const settings = readSettings(workerSettings);
  await requireCurrentDatabase(settings.DATABASE_URL);
  const { identity } = keycloakFrom(settings);
  const { keycloak } = identity;
  if (!keycloak) throw new TypeError("The directory is not Keycloak's.");
  await keycloak.check().catch((error: Error) => {
    const advice = "Check that it is running, KEYCLOAK_URL and KEYCLOAK_CLIENT_SECRET.";
    throw new Error(`Cannot sign in to Keycloak (${error.message}). ${advice}`, { cause: error });
  });
  const core = createCore({
    databaseUrl: settings.DATABASE_URL,
    publicUrl: settings.PUBLIC_URL,
    firmName: settings.FIRM_NAME,
    ...(await integrationsFrom(settings)),
    identity,
    onError: logError,
  });
  const providers: Providers = { isKnown: keycloak.hasAccount, takeCodeSecret };
  try {
    const people = await peopleWithAccounts(core.runtime);
    await (dryRun ? count : move)(core.runtime, people, providers);
  } finally {
    await core.close();
  }
}
