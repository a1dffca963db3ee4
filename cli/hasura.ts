import { setTimeout as sleep } from "node:timers/promises";

const STARTUP_PATIENCE_MS = 120_000;

export interface Hasura {
  url: string;
  adminSecret: string;
}

interface Inconsistency {
  name?: string;
  reason: string;
}

interface MetadataReply {
  error?: string;
  internal?: unknown;
  inconsistent_objects?: Inconsistency[];
}

async function isUp({ url }: Hasura): Promise<boolean> {
  try {
    return (await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(5000) })).ok;
  } catch {
    return false;
  }
}

async function waitUntilUp(hasura: Hasura): Promise<void> {
  const deadline = Date.now() + STARTUP_PATIENCE_MS;
  while (!(await isUp(hasura))) {
    if (Date.now() > deadline) throw new Error(`Hasura does not answer at ${hasura.url}.`);
    await sleep(500);
  }
}

function describe(inconsistencies: Inconsistency[]): string {
  return inconsistencies
    .map(({ name, reason }) => (name ? `${name}: ${reason}` : reason))
    .join("; ");
}

async function call(
  hasura: Hasura,
  request: { type: string; version?: number; args: object },
): Promise<MetadataReply> {
  const response = await fetch(`${hasura.url}/v1/metadata`, {
    method: "POST",
    headers: { "content-type": "application/json", "x-hasura-admin-secret": hasura.adminSecret },
    body: JSON.stringify(request),
  });
  const reply = (await response.json().catch(() => ({}))) as MetadataReply;
  if (response.ok) return reply;
  const detail = Array.isArray(reply.internal) ? describe(reply.internal as Inconsistency[]) : "";
  const reason = detail || reply.error || `status ${response.status}`;
  throw new Error(`Hasura refused ${request.type}: ${reason}`);
}

/** Replaces Hasura's metadata, and fails unless all of it is consistent with the database. */
export async function sendMetadata(hasura: Hasura, metadata: unknown): Promise<void> {
  await waitUntilUp(hasura);
  // The migrations ran behind Hasura's back, so it must first look at the database again.
  await call(hasura, { type: "reload_metadata", args: { reload_sources: true } });
  await call(hasura, {
    type: "replace_metadata",
    version: 2,
    args: { allow_inconsistent_metadata: false, metadata },
  });
  const reply = await call(hasura, { type: "get_inconsistent_metadata", args: {} });
  if (reply.inconsistent_objects?.length) {
    throw new Error(`Hasura's metadata is inconsistent: ${describe(reply.inconsistent_objects)}`);
  }
}
