import { defineAction } from "#actions/common";
import { checkHost, loadGuard, portOf } from "#actions/scanners";
import { storeSecret } from "#actions/secrets";
import { Refusal } from "#domain/common";
import { qualysConnectionIdInput, qualysConnectionInput, qualysPlatformOf } from "#domain/qualys";
import { lockConnection, passwordOf } from "./records.ts";

export const saveQualysConnection = defineAction(qualysConnectionInput, async (context, input) => {
  const { tx, now } = context;
  const { name, url, username, password } = input;
  if (!qualysPlatformOf(url)) {
    const server = new URL(url);
    checkHost(await loadGuard(context), server.hostname, portOf(server));
  }
  const before = input.connectionId ? await lockConnection(context, input.connectionId) : undefined;
  // Or the stored password could be read by sending it to another server.
  if (before && before.url !== url && !password) {
    throw new Refusal("Enter the password again to use it with another server.");
  }

  const columns = {
    name,
    url,
    username,
    hosts_version: input.hostsVersion,
    detections_version: input.detectionsVersion,
    knowledge_version: input.knowledgeVersion,
    agents_version: input.agentsVersion,
    customer_id: input.customerId ?? null,
    agent_server_url: input.agentServerUrl ?? null,
  };
  const { id } = await tx
    .insertInto("qualys_connection")
    .values({ ...columns, id: before?.id, created_at: now })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(columns))
    .returning("id")
    .executeTakeFirstOrThrow();
  if (password) await storeSecret(context, await passwordOf(context, id), password);
  return { connectionId: id };
});

export const removeQualysConnection = defineAction(
  qualysConnectionIdInput,
  async (context, input) => {
    const { tx } = context;
    const { id } = await lockConnection(context, input.connectionId);
    const links = tx.selectFrom("qualys_link").select("id").where("connection_id", "=", id);
    if (await links.executeTakeFirst()) {
      throw new Refusal("Projects still use this connection. Unlink them first.");
    }
    await tx.deleteFrom("qualys_connection").where("id", "=", id).execute();
    return { connectionId: id };
  },
);
