import { requireInPerson } from "#actions/accounts";
import { ACTOR_NAME, type CallerContext, type Routes, transact } from "#actions/common";
import { type PenTest, beginMove, bookingsOf, notifyPenTest } from "#actions/pen-test";
import { ownedBy } from "#actions/projects";
import { requireActive } from "#actions/tenancy";
import { Refusal } from "#domain/common";
import { type CredentialValue, credentialInput } from "#domain/pen-credentials";
import { rolesFor } from "#domain/pen-test";
import { type Credential, heldCredential } from "./rows.ts";
import { readValue } from "./values.ts";

/** One who has handed over stays a tester, to write up, but has no more use for a credential. */
async function requireDaysLeft(context: CallerContext, { project, round }: PenTest): Promise<void> {
  const hasDays = (await bookingsOf(context, project)).some(
    (booking) =>
      booking.round === round &&
      booking.tester_id === context.caller.userId &&
      booking.last_day >= context.today,
  );
  if (hasDays) return;
  throw new Refusal("You have no days left on this test, so you cannot reveal its credentials.");
}

/** Its authorisation ends by a job, which may not have run yet. */
async function requireActiveOwner({ tx }: CallerContext, { project }: PenTest): Promise<void> {
  const owner = await tx
    .selectFrom("organisation")
    .select(["name", "state"])
    .where("id", "=", project.organisation_id)
    .executeTakeFirstOrThrow();
  requireActive(owner);
}

async function hasSeen({ tx, caller }: CallerContext, credential: Credential): Promise<boolean> {
  const earlier = await tx
    .selectFrom("pen_credential_reveal")
    .select("id")
    .where("credential_id", "=", credential.id)
    .where("value_id", "=", credential.value_id)
    .where("tester_id", "=", caller.userId)
    .executeTakeFirst();
  return earlier !== undefined;
}

/** Records the reveal in the caller's transaction, which must commit before the value is sent. */
export async function revealCredential(
  context: CallerContext,
  { projectId, credentialId }: { projectId: number; credentialId: string },
): Promise<CredentialValue> {
  requireInPerson(context.caller, "reveal a credential");
  const test = await beginMove(context, projectId, "reveal");
  await requireActiveOwner(context, test);
  await requireDaysLeft(context, test);
  const { project } = test;
  const credential = await heldCredential(context, project, credentialId);
  const value = await readValue(context, project, credential);
  const isFirstSight = !(await hasSeen(context, credential));
  const { tester_name } = await context.tx
    .insertInto("pen_credential_reveal")
    .values({
      ...ownedBy(project),
      credential_id: credential.id,
      value_id: credential.value_id,
      label: credential.label,
      tester_id: context.caller.userId,
      tester_name: ACTOR_NAME,
      revealed_at: context.now,
    })
    .returning("tester_name")
    .executeTakeFirstOrThrow();
  if (isFirstSight) {
    await notifyPenTest(context, test, {
      event: "credential",
      to: ["team"],
      headline: "a tester revealed a credential",
      body: `${tester_name} revealed one of the credentials given for ${project.name}.`,
      page: "/credentials",
      linkLabel: "See every reveal",
    });
  }
  return value;
}

/** Not an action, so that a value never enters Hasura or a GraphQL client's cache. */
export const revealRoutes: Routes = (app, { runtime, callerOf }) => {
  app.post("/api/projects/:projectId/credentials/:credentialId/reveal", async (request, reply) => {
    const caller = await callerOf(request, rolesFor("reveal"));
    const input = await credentialInput.validate(request.params);
    const value = await transact(runtime, { cause: "revealCredential", caller }, (context) =>
      revealCredential(context, input),
    );
    return reply.header("cache-control", "no-store").send(value);
  });
};
