import { createHmac } from "node:crypto";
import { sql } from "kysely";
import { type Row, type Tx, sha256 } from "#actions/common";

export type Seal = Row<"private.audit_seal">;
export type Head = Omit<Row<"private.audit_head">, "id">;

/** Who did what and when, which is never erased. No session setting affects this text. */
export const ENTRY_FACTS = sql<string>`jsonb_build_array(
  entry.id, entry.position, entry.organisation_id, entry.actor_id, entry.actor_role,
  entry.impersonator_id, entry.cause, entry.operation, entry.entity, entry.entity_id,
  extract(epoch from entry.created_at)
)::text`;

export const ENTRY_VALUES = sql<string>`jsonb_build_array(entry.old_values, entry.new_values)::text`;

/** What `ENTRY_VALUES` gives once they are erased. */
export const NO_VALUES = "[null, null]";

function sign(key: string, ...parts: unknown[]): string {
  return createHmac("sha256", key).update(JSON.stringify(parts)).digest("hex");
}

/** Salted, so that once the salt is gone nobody can find the values by guessing them. */
export function digestOf(salt: string, values: string): string {
  return sha256(JSON.stringify([salt, values]));
}

export function linkOf(
  key: string,
  seal: Omit<Seal, "link" | "salt" | "erasure">,
  facts: string,
): string {
  const { number, previous_entry_id, chain_id, previous_link, values_digest } = seal;
  return sign(
    key,
    "link",
    number,
    previous_entry_id,
    chain_id,
    previous_link,
    values_digest,
    facts,
  );
}

export function erasureOf(key: string, link: string): string {
  return sign(key, "erasure", link);
}

export function signatureOf(key: string, head: Omit<Head, "signature">): string {
  return sign(key, "head", head.number, head.entry_id);
}

export function readHead(tx: Tx): Promise<Head | undefined> {
  return tx.selectFrom("private.audit_head").selectAll().executeTakeFirst();
}
