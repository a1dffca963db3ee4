import { sql } from "kysely";
import { type SealedEntry, eraseSealed, sealBatch } from "#actions/audit";
import type { Context } from "#actions/common";
import type { Scrubber } from "#domain/organisation-data";
import { bind } from "../bind.ts";
import { mayMention, stringsIn } from "./mentions.ts";
import type { Subject } from "./subject.ts";

/** Who ordered an erasure and why, and who recorded a payment, go with the rows that are kept. */
const ERASABLE = `
  audit_entry entry join private.audit_seal on entry_id = entry.id
  where erasure is null and entity not in ('organisation_erasure', 'invoice_payment')`;

const ABOUT_IT = `
  select entry.id, link from ${ERASABLE} and organisation_id = :id
  union
  select entry.id, link from ${ERASABLE} and entity_id in (select id from erased_record)
  union
  select entry.id, link from ${ERASABLE} and organisation_id = any(:partners)
    and strpos(concat(old_values, new_values), :id::text) > 0`;

/** Erases the values of its own chain, and of others' entries that speak of it. Gives the count. */
export async function eraseTrail(
  { tx, auditKey }: Context,
  subject: Subject,
  scrubber: Scrubber,
): Promise<number> {
  // Only a sealed entry can be erased. This also refuses a wrong key.
  while (await sealBatch(tx, auditKey));

  const { rows: own } = await bind<SealedEntry>(ABOUT_IT, subject).execute(tx);
  await eraseSealed(tx, auditKey, own);

  const { rows: others } = await sql<SealedEntry & { words: string }>`
    select * from (
      select entry.id, link, ${stringsIn(sql`jsonb_build_array(old_values, new_values)`)} as words
      from ${sql.raw(ERASABLE)} and organisation_id = any(${subject.related}::uuid[]) offset 0
    ) entry where ${mayMention(sql`words`, scrubber)}`.execute(tx);
  const naming = others.filter(({ words }) => scrubber.finds(words));
  await eraseSealed(tx, auditKey, naming);
  return own.length + naming.length;
}
