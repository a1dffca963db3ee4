import { randomUUID } from "node:crypto";
import { sql } from "kysely";
import type { Context } from "#actions/common";

interface Summary {
  organisationId: string | null;
  /** The table that the work mainly fills. */
  entity: string;
  /** A sentence, or named facts such as counts. */
  summary: string | Record<string, unknown>;
}

const SETTING = "gatehouse.summarising";

/**
 * Records `work` as one entry, in place of one for each row that it changes. If `work` throws, let
 * the transaction fail: nothing more would be recorded in it.
 */
export async function withOneAuditEntry<Result>(
  { tx }: Context,
  { organisationId, entity, summary }: Summary,
  work: () => Promise<Result>,
): Promise<Result> {
  const { rows } = await sql<{ was: string | null }>`
    select current_setting(${SETTING}, true) as was`.execute(tx);
  await sql`select set_config(${SETTING}, 'on', true)`.execute(tx);
  const result = await work();
  await sql`select set_config(${SETTING}, ${rows[0]?.was ?? ""}, true)`.execute(tx);

  const values = JSON.stringify(typeof summary === "string" ? { summary } : summary);
  await sql`
    insert into audit_entry (
      organisation_id, actor_id, actor_role, impersonator_id, cause,
      operation, entity, entity_id, new_values
    ) values (
      ${organisationId}, private.actor_id(), private.session_variable('x-hasura-role'),
      private.impersonator_id(), private.session_variable('x-hasura-cause'),
      'import', ${entity}, ${randomUUID()}, ${values}::jsonb
    )`.execute(tx);
  return result;
}
