import { sql } from "kysely";
import type { Tx } from "#actions/common";
import { addEntry } from "./add-entry.ts";
import { sealBatch } from "./seal.ts";
import { erasureOf } from "./signatures.ts";

export interface Erasure {
  entity: string;
  entityId: string;
  reason: string;
}

export interface SealedEntry {
  id: string;
  link: string;
}

const BATCH = 5000;

/** Drops the entries' values and salts, and signs each seal to say that this was meant. */
export async function eraseSealed(tx: Tx, key: string, entries: SealedEntry[]): Promise<void> {
  for (let start = 0; start < entries.length; start += BATCH) {
    const batch = entries.slice(start, start + BATCH);
    const ids = batch.map(({ id }) => id);
    const proofs = batch.map(({ link }) => erasureOf(key, link));
    await sql`
      update private.audit_seal set salt = null, erasure = signed.proof
      from unnest(${ids}::uuid[], ${proofs}::text[]) signed (id, proof)
      where entry_id = signed.id`.execute(tx);
    await sql`
      update audit_entry set old_values = null, new_values = null
      where id = any(${ids}::uuid[])`.execute(tx);
  }
}

/** Erases the values of every entry about a record, and counts them. Who and when remain. */
export async function eraseValues(tx: Tx, key: string, erasure: Erasure): Promise<number> {
  const { entity, entityId, reason } = erasure;
  // Only a sealed entry can be erased. This also refuses a wrong key.
  while (await sealBatch(tx, key));

  const entries = await tx
    .selectFrom("audit_entry as entry")
    .innerJoin("private.audit_seal", "entry_id", "entry.id")
    .select(["entry.id", "organisation_id", "link"])
    .where("entity", "=", entity)
    .where("entity_id", "=", entityId)
    .where("operation", "<>", "erase")
    .where("erasure", "is", null)
    .execute();
  const [first] = entries;
  if (!first) throw new Error(`The audit trail holds no values about ${entity} ${entityId}.`);

  await eraseSealed(tx, key, entries);
  await addEntry(tx, {
    organisationId: first.organisation_id,
    operation: "erase",
    entity,
    entityId,
    values: { reason, entries: entries.length },
  });
  return entries.length;
}
