import { sql } from "kysely";
import type { Tx } from "#actions/common";
import { countOf } from "#domain/common";
import {
  ENTRY_FACTS,
  ENTRY_VALUES,
  type Head,
  NO_VALUES,
  type Seal,
  digestOf,
  erasureOf,
  linkOf,
  readHead,
  signatureOf,
} from "./signatures.ts";

const BATCH = 2000;

export interface Verification {
  sealed: number;
  chains: number;
  erased: number;
  /** Entries too new to have a seal. */
  waiting: number;
  /** A sentence for each, naming the entry. */
  problems: string[];
}

interface SealedEntry extends Seal {
  /** Null when the entry has gone. */
  facts: string | null;
  values: string;
}

async function* sealedEntries(tx: Tx): AsyncGenerator<SealedEntry> {
  for (let after: number | undefined = 0; after !== undefined;) {
    const { rows }: { rows: SealedEntry[] } = await sql<SealedEntry>`
      select seal.*, ${ENTRY_VALUES} as values,
        case when entry.id is not null then ${ENTRY_FACTS} end as facts
      from private.audit_seal seal left join audit_entry entry on entry.id = seal.entry_id
      where number > ${after} order by number limit ${BATCH}`.execute(tx);
    yield* rows;
    after = rows.at(-1)?.number;
  }
}

function hasItsValues(key: string, seal: SealedEntry): boolean {
  if (seal.salt !== null) return seal.values_digest === digestOf(seal.salt, seal.values);
  return seal.values === NO_VALUES && seal.erasure === erasureOf(key, seal.link);
}

function entryProblem(key: string, seal: SealedEntry): string | undefined {
  if (seal.facts === null) return "was deleted";
  const isIntact = seal.link === linkOf(key, seal, seal.facts) && hasItsValues(key, seal);
  return isIntact ? undefined : "was altered";
}

/** What follows a run of missing seals knows only the last of their entries. */
function gapProblem(missing: number, lastEntryId: string | null): string {
  const others = countOf(missing - 1, "seal");
  return `The seal of entry ${lastEntryId} is missing${missing > 1 ? `, with the ${others} before it` : ""}.`;
}

function headProblem(key: string, head: Head | undefined, newest?: Seal): string | undefined {
  const number = newest?.number ?? 0;
  if (!head && !newest) return undefined;
  if (!head || head.signature !== signatureOf(key, head) || head.number < number) {
    const after = newest ? `Entries after ${newest.entry_id}` : "All its entries";
    return `The record of where the trail ends was altered or deleted. ${after} may have gone.`;
  }
  return head.number > number ? gapProblem(head.number - number, head.entry_id) : undefined;
}

/** Every entry has a seal or waits for one, and everything that waits exists. */
async function strayProblems(tx: Tx): Promise<string[]> {
  const { rows } = await sql<{ id: string; problem: string }>`
    select id, 'has no seal' as problem from audit_entry entry
    where not exists (select from private.audit_seal where entry_id = entry.id)
      and not exists (select from private.audit_queue where entry_id = entry.id)
    union all
    select entry_id, 'was deleted before it could be sealed' from private.audit_queue
    where not exists (select from audit_entry where id = entry_id)`.execute(tx);
  return rows.map(({ id, problem }) => `Entry ${id} ${problem}.`);
}

async function countWaiting(tx: Tx): Promise<number> {
  const query = tx.selectFrom("private.audit_queue").select((eb) => eb.fn.countAll().as("count"));
  return Number((await query.executeTakeFirstOrThrow()).count);
}

/** Checks the whole trail. `tx` must be repeatable-read, or sealing meanwhile would look wrong. */
export async function verifyTrail(tx: Tx, key: string): Promise<Verification> {
  const problems: string[] = [];
  const chainEnds = new Map<string, string>();
  const counts = { sealed: 0, erased: 0 };
  let newest: Seal | undefined;
  let keyFits = false;

  for await (const seal of sealedEntries(tx)) {
    const missing = seal.number - (newest?.number ?? 0) - 1;
    if (missing > 0) problems.push(gapProblem(missing, seal.previous_entry_id));
    const problem = entryProblem(key, seal);
    if (problem) problems.push(`Entry ${seal.entry_id} ${problem}.`);
    // Any earlier problem breaks a chain too, and blaming its next entry would mislead.
    if (problems.length === 0 && seal.previous_link !== (chainEnds.get(seal.chain_id) ?? null)) {
      problems.push(`Entry ${seal.entry_id} does not follow the one before it in its chain.`);
    }
    keyFits ||= !problem;
    chainEnds.set(seal.chain_id, seal.link);
    counts.sealed += 1;
    if (seal.erasure) counts.erased += 1;
    newest = seal;
  }

  const head = await readHead(tx);
  if (head && newest && !keyFits && head.signature !== signatureOf(key, head)) {
    throw new Error(
      "This is not the key that sealed the audit trail: no seal matches it. " +
        "Set AUDIT_KEY or DATA_DIR as the server has them.",
    );
  }
  const atEnd = headProblem(key, head, newest);
  return {
    ...counts,
    chains: chainEnds.size,
    waiting: await countWaiting(tx),
    problems: [...problems, ...(atEnd ? [atEnd] : []), ...(await strayProblems(tx))],
  };
}
