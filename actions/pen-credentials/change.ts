import { randomUUID } from "node:crypto";
import type { InferType } from "yup";
import { ACTOR_NAME, type Context, defineAction, enqueue } from "#actions/common";
import { type PenTest, beginMove, notifyPenTest } from "#actions/pen-test";
import { ownedBy, recordActivity } from "#actions/projects";
import { Refusal } from "#domain/common";
import {
  type CredentialValue,
  MOST_CREDENTIALS,
  credentialInput,
  giveCredentialInput,
  replaceCredentialInput,
} from "#domain/pen-credentials";
import { eraseCredentials } from "./erase.ts";
import { type Credential, heldCredential, heldCredentials } from "./rows.ts";
import { storeValue } from "./values.ts";

type Content = Omit<InferType<typeof giveCredentialInput>, "topicKey">;

function valueOf({ username, secret, notes }: Content): CredentialValue {
  return { username: username ?? "", secret, notes: notes ?? "" };
}

async function announce(
  context: Context,
  test: PenTest,
  deed: "given" | "replaced" | "removed",
  label: string,
): Promise<void> {
  const summary = `Credential ${deed}: ${label}`;
  await recordActivity(context, test.project, { type: `credential-${deed}`, summary });
  await notifyPenTest(context, test, {
    event: "credential",
    to: ["testers"],
    headline: `a credential was ${deed}`,
    body: `The credentials for ${test.project.name} have changed.`,
    page: "/credentials",
    linkLabel: "Open the credentials",
  });
}

/** Says whether Vault has something of it to erase. A trigger deletes what Postgres holds. */
async function eraseOldValue(context: Context, credential: Credential): Promise<boolean> {
  if (credential.store === "postgres") return credential.awaits_erasure;
  await enqueue(context, eraseCredentials, { projectId: credential.project_id });
  return true;
}

export async function destroyCredential(context: Context, credential: Credential): Promise<void> {
  await context.tx
    .updateTable("pen_credential")
    .set({
      destroyed_at: context.now,
      destroyed_because: "removed",
      awaits_erasure: await eraseOldValue(context, credential),
    })
    .where("id", "=", credential.id)
    .execute();
}

export const giveCredential = defineAction(giveCredentialInput, async (context, input) => {
  const test = await beginMove(context, input.projectId, "giveCredential");
  const { project } = test;
  if ((await heldCredentials(context, project)).length >= MOST_CREDENTIALS) {
    throw new Refusal(`A test can hold ${MOST_CREDENTIALS} credentials. Remove one first.`);
  }
  const id = randomUUID();
  await context.tx
    .insertInto("pen_credential")
    .values({
      ...ownedBy(project),
      ...(await storeValue(context, project, id, valueOf(input))),
      id,
      label: input.label,
      test_type: input.testType,
      topic_key: input.topicKey,
      given_by_name: ACTOR_NAME,
      given_at: context.now,
    })
    .execute();
  await announce(context, test, "given", input.label);
  return { projectId: project.id, credentialId: id };
});

export const replaceCredential = defineAction(replaceCredentialInput, async (context, input) => {
  const test = await beginMove(context, input.projectId, "giveCredential");
  const { project } = test;
  const old = await heldCredential(context, project, input.credentialId);
  await context.tx
    .updateTable("pen_credential")
    .set({
      ...(await storeValue(context, project, old.id, valueOf(input))),
      label: input.label,
      // One that answers a scoping question stays with that question's test type.
      test_type: old.topic_key ? old.test_type : (input.testType ?? null),
      given_by_name: ACTOR_NAME,
      given_at: context.now,
      awaits_erasure: await eraseOldValue(context, old),
    })
    .where("id", "=", old.id)
    .execute();
  await announce(context, test, "replaced", input.label);
  return { projectId: project.id };
});

export const removeCredential = defineAction(credentialInput, async (context, input) => {
  const test = await beginMove(context, input.projectId, "giveCredential");
  const credential = await heldCredential(context, test.project, input.credentialId);
  await destroyCredential(context, credential);
  await announce(context, test, "removed", credential.label);
  return { projectId: test.project.id };
});
