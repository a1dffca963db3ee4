import { sql } from "kysely";
import { addEntry, withOneAuditEntry } from "#actions/audit";
import type { Context, Row, Tx } from "#actions/common";
import { lockTrustedOrganisation } from "#actions/tenancy";
import type { ErasureOutcome } from "#domain/organisation-data";
import { blankNames } from "./blank.ts";
import { planTables } from "./catalogue.ts";
import { listLeftovers } from "./leftovers.ts";
import { findMentions, loadScrubber, scrubMentions } from "./mentions.ts";
import { deleteReferences, deleteRows, startErasedRecords } from "./rows.ts";
import { loadSubject, lockMembers } from "./subject.ts";
import { eraseTrail } from "./trail.ts";

export type Progress = (percent: number, step: string) => Promise<void>;

const ENTITY = "organisation_erasure";

/** Lets this transaction past the triggers that guard issued reports and the like. */
async function setErasing(tx: Tx, value: "on" | "off"): Promise<void> {
  await sql`select set_config('gatehouse.erasing', ${value}, true)`.execute(tx);
}

async function countFiles(tx: Tx, organisationId: string): Promise<number> {
  const { count } = await tx
    .selectFrom("file")
    .select(sql<number>`count(*)::integer`.as("count"))
    .where("organisation_id", "=", organisationId)
    .executeTakeFirstOrThrow();
  return count;
}

/**
 * Erases all that Postgres holds, in one transaction, and lists what is left outside it.
 * A second run finds only what has been written since.
 */
export async function eraseRecords(
  context: Context,
  erasure: Pick<Row<"organisation_erasure">, "id" | "organisation_id">,
  progress: Progress,
): Promise<ErasureOutcome> {
  const { tx } = context;
  const { organisation_id: organisationId } = erasure;
  // Compiling a statement over two hundred tables takes far longer than running it.
  await sql`set local jit = off; set local statement_timeout = 0`.execute(tx);
  await lockTrustedOrganisation(context, organisationId);
  await lockMembers(tx, organisationId);
  const subject = await loadSubject(tx, organisationId);
  const scrubber = await loadScrubber(tx, subject);
  const tables = await planTables(tx);
  const files = await countFiles(tx, organisationId);

  // An entry for each row would copy into the trail everything that is being erased.
  const summary = "The organisation's records were deleted";
  const entry = { organisationId, entity: ENTITY, operation: "delete", summary } as const;
  const rows = await withOneAuditEntry(context, entry, async () => {
    await progress(10, "Deleting its records");
    await setErasing(tx, "on");
    await listLeftovers(context, erasure.id, subject);
    await startErasedRecords(tx, subject);
    const deleted = await deleteRows(tx, subject, tables.erased);
    await progress(40, "Removing its name from others' records");
    await scrubMentions(tx, subject, scrubber);
    await blankNames(context, subject);
    await deleteReferences(tx, subject);
    await setErasing(tx, "off");
    return deleted;
  });
  const searched = tables.owned.filter((table) => table !== "audit_entry");
  const mentions = await findMentions(tx, subject, scrubber, searched);

  // Last, since sealing waits for this transaction from here on.
  await progress(60, "Erasing its values from the audit trail");
  const auditEntries = await eraseTrail(context, subject, scrubber);
  const counts = { rows, files, people: subject.people.length, auditEntries };
  await addEntry(tx, {
    organisationId,
    operation: "erase",
    entity: ENTITY,
    entityId: erasure.id,
    values: counts,
  });
  return { version: 1, ...counts, mentions };
}
