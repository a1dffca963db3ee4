import { type Erasure, eraseValues, verifyTrail } from "#actions/audit";
import type { Database } from "#actions/common";
import { countOf } from "#domain/common";
import { withDatabase } from "../database.ts";
import { auditKeyFrom } from "../keys.ts";
import { printResult } from "../output.ts";
import { auditSettings, readSettings } from "../settings.ts";

const entries = (count: number): string => countOf(count, "entry", "entries");

async function withTrail<Result>(
  work: (database: Database, key: string) => Promise<Result>,
): Promise<Result> {
  const key = await auditKeyFrom(readSettings(auditSettings), { create: false });
  return withDatabase((database) => work(database, key));
}

export async function verifyAudit(): Promise<void> {
  const { sealed, chains, erased, waiting, problems } = await withTrail((database, key) =>
    database
      .transaction()
      .setIsolationLevel("repeatable read")
      .execute((tx) => verifyTrail(tx, key)),
  );
  if (problems.length > 0) {
    printResult(problems.join("\n"));
    const count = countOf(problems.length, "problem");
    throw new Error(`The audit trail does not verify (${count}). ${problems[0]}`);
  }
  printResult(
    `The audit trail is intact: ${entries(sealed)} sealed in ${countOf(chains, "chain")}, ` +
      `${erased} with values erased, ${waiting} waiting for a seal.`,
  );
}

export async function eraseAudit(erasure: Erasure): Promise<void> {
  if (!erasure.reason.trim()) throw new Error("Give a reason with --reason.");
  const count = await withTrail((database, key) =>
    database.transaction().execute((tx) => eraseValues(tx, key, erasure)),
  );
  printResult(`Erased the values of ${entries(count)}.`);
}
