import type { Tx } from "#actions/common";
import { addEntry } from "./add-entry.ts";
import { sealBatch } from "./seal.ts";
import { erasureOf } from "./signatures.ts";

export interface Erasure {
  entity: string;
  entityId: string;
  reason: string;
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

  for (const { id, link } of entries) {
    await tx
      .updateTable("private.audit_seal")
      .set({ salt: null, erasure: erasureOf(key, link) })
      .where("entry_id", "=", id)
      .execute();
    await tx
      .updateTable("audit_entry")
      .set({ old_values: null, new_values: null })
      .where("id", "=", id)
      .execute();
  }
  await addEntry(tx, {
    organisationId: first.organisation_id,
    operation: "erase",
    entity,
    entityId,
    values: { reason, entries: entries.length },
  });
  return entries.length;
}
