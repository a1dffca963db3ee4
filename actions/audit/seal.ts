import { sql } from "kysely";
import { type Job, type Tx, enqueue, randomToken } from "#actions/common";
import {
  ENTRY_FACTS,
  ENTRY_VALUES,
  type Head,
  type Seal,
  digestOf,
  linkOf,
  readHead,
  signatureOf,
} from "./signatures.ts";

const BATCH = 1000;
const NO_ORGANISATION = "00000000-0000-0000-0000-000000000000";

interface Waiting {
  id: string;
  chain_id: string;
  facts: string;
  values: string;
  /** The newest link of its chain, before this batch. */
  chain_end: string | null;
}

/** Building on a head that is not ours would sign whatever was done to the trail. */
async function trustedHead(tx: Tx, key: string): Promise<Head | undefined> {
  const head = await readHead(tx);
  const anySeal = tx.selectFrom("private.audit_seal").select("number").limit(1);
  const isSound = head
    ? head.signature === signatureOf(key, head)
    : (await anySeal.executeTakeFirst()) === undefined;
  if (isSound) return head;
  throw new Error(
    "The audit trail was sealed with another key, or has been altered. Run gatehouse audit verify.",
  );
}

async function readWaiting(tx: Tx): Promise<Waiting[]> {
  const { rows } = await sql<Waiting>`
    select entry.id, chain.id as chain_id, ${ENTRY_FACTS} as facts, ${ENTRY_VALUES} as values, (
      select link from private.audit_seal where chain_id = chain.id order by number desc limit 1
    ) as chain_end
    from private.audit_queue queue
    join audit_entry entry on entry.id = queue.entry_id,
    lateral (select coalesce(entry.organisation_id, ${NO_ORGANISATION}) as id) chain
    order by queue.position limit ${BATCH}`.execute(tx);
  return rows;
}

function sealsFor(key: string, head: Head | undefined, entries: Waiting[]): Seal[] {
  const chainEnds = new Map<string, string>();
  const seals: Seal[] = [];
  for (const { id, chain_id, chain_end, facts, values } of entries) {
    const previous = seals.at(-1) ?? head;
    const salt = randomToken(16);
    const unsigned = {
      number: (previous?.number ?? 0) + 1,
      entry_id: id,
      previous_entry_id: previous?.entry_id ?? null,
      chain_id,
      previous_link: chainEnds.get(chain_id) ?? chain_end,
      values_digest: digestOf(salt, values),
    };
    const link = linkOf(key, unsigned, facts);
    chainEnds.set(chain_id, link);
    seals.push({ ...unsigned, link, salt, erasure: null });
  }
  return seals;
}

/** Seals the oldest entries that wait, and says whether there may be more. */
export async function sealBatch(tx: Tx, key: string): Promise<boolean> {
  await sql`select pg_advisory_xact_lock(hashtext('gatehouse seal audit'))`.execute(tx);
  const seals = sealsFor(key, await trustedHead(tx, key), await readWaiting(tx));
  const newest = seals.at(-1);
  if (!newest) return false;

  const { number, entry_id } = newest;
  const head = { number, entry_id, signature: signatureOf(key, newest) };
  const sealedIds = seals.map((seal) => seal.entry_id);
  await tx.insertInto("private.audit_seal").values(seals).execute();
  await tx.deleteFrom("private.audit_queue").where("entry_id", "in", sealedIds).execute();
  await tx
    .insertInto("private.audit_head")
    .values(head)
    .onConflict((conflict) => conflict.column("id").doUpdateSet(head))
    .execute();
  return seals.length === BATCH;
}

/** A job, because chaining inside each writer's transaction deadlocks. */
export const sealAudit: Job<object> = {
  name: "seal-audit",
  schedule: "* * * * *",
  async run(context) {
    if (await sealBatch(context.tx, context.auditKey)) await enqueue(context, sealAudit, {});
  },
};
