import { addHours } from "date-fns/addHours";
import { type Context, type Row, defineAction } from "#actions/common";
import { type SecretOwner, readSecret, storeSecret } from "#actions/secrets";
import { Refusal } from "#domain/common";
import { endpointInput, rotateSecretInput } from "#domain/webhooks";
import { type Endpoint, lockEndpoint } from "./endpoint.ts";
import { newSecret } from "./signature.ts";

function ownerOf(secret: Row<"webhook_secret">): SecretOwner {
  return { organisationId: secret.organisation_id, table: "webhook_secret", rowId: secret.id };
}

/** The only time that a secret's text leaves the server. */
export async function issueSecret(context: Context, endpoint: Endpoint): Promise<string> {
  const secret = await context.tx
    .insertInto("webhook_secret")
    .values({
      endpoint_id: endpoint.id,
      organisation_id: endpoint.organisation_id,
      created_at: context.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const text = newSecret();
  await storeSecret(context, ownerOf(secret), text);
  return text;
}

function unlessUnreadable(error: unknown): undefined {
  if (error instanceof Refusal) return undefined;
  throw error;
}

/** The newest first. One that can no longer be decrypted is left out. */
export async function signingSecrets(context: Context, endpoint: Endpoint): Promise<string[]> {
  const secrets = await context.tx
    .selectFrom("webhook_secret")
    .selectAll()
    .where("endpoint_id", "=", endpoint.id)
    .where((row) => row.or([row("expires_at", "is", null), row("expires_at", ">", context.now)]))
    .orderBy("created_at", "desc")
    .execute();
  const texts: string[] = [];
  for (const secret of secrets) {
    const text = await readSecret(context, ownerOf(secret)).catch(unlessUnreadable);
    if (text) texts.push(text);
  }
  return texts;
}

async function deleteOldSecret({ tx }: Context, endpoint: Endpoint): Promise<void> {
  await tx
    .deleteFrom("webhook_secret")
    .where("endpoint_id", "=", endpoint.id)
    .where("expires_at", "is not", null)
    .execute();
}

export const rotateWebhookSecret = defineAction(rotateSecretInput, async (context, input) => {
  const endpoint = await lockEndpoint(context, input.endpointId);
  await deleteOldSecret(context, endpoint);
  await context.tx
    .updateTable("webhook_secret")
    .set({ expires_at: addHours(context.now, input.overlapHours) })
    .where("endpoint_id", "=", endpoint.id)
    .execute();
  if (input.overlapHours === 0) await deleteOldSecret(context, endpoint);
  return { endpointId: endpoint.id, secret: await issueSecret(context, endpoint) };
});

export const retireOldWebhookSecret = defineAction(endpointInput, async (context, input) => {
  await deleteOldSecret(context, await lockEndpoint(context, input.endpointId));
  return { endpointId: input.endpointId };
});
