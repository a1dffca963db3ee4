import { setTimeout as sleep } from "node:timers/promises";
import { type Database, type Row, nameInAudit, openDatabase } from "#actions/common";
import {
  erasureOf,
  findOrganisation,
  orderErasure,
  previewErasure,
  queueErasure,
} from "#actions/organisation-data";
import { countOf } from "#domain/common";
import {
  type TableCount,
  WHAT_IS_KEPT,
  describeOutcome,
  erasureInput,
} from "#domain/organisation-data";
import type { EraseOptions } from "../organisation-commands.ts";
import { printProgress, printResult } from "../output.ts";
import { findDatabase } from "./account.ts";

type Organisation = Row<"organisation">;

const countLine = ({ table, rows }: TableCount): string => `  ${countOf(rows, "row")} of ${table}`;

async function showPreview(database: Database, it: Organisation): Promise<void> {
  const preview = await database.transaction().execute((tx) => previewErasure(tx, it));
  const lines = [
    `Erasing ${it.name} (${it.id}) would remove:`,
    `  ${countOf(preview.people, "person", "people")}, with their sign-in accounts`,
    ...preview.erased.map(countLine),
    `  these names from others' notes and notifications: ${preview.names.join(", ")}`,
    "It would keep:",
    `  ${countOf(preview.invoicesKept, "invoice or credit note", "invoices and credit notes")}`,
    ...WHAT_IS_KEPT.map((what) => `  ${what}`),
    `Nothing has changed. ${preview.obstacle ?? "To go ahead, add --confirm NAME --reason TEXT."}`,
  ];
  printResult(lines.join("\n"));
}

async function order(database: Database, it: Organisation, options: EraseOptions): Promise<void> {
  if (!options.reason?.trim()) throw new Error("Give a reason with --reason.");
  if (!options.confirm?.trim()) throw new Error("Give its name with --confirm.");
  const input = await erasureInput.validate({
    organisationId: it.id,
    name: options.confirm,
    reason: options.reason,
  });
  await database.transaction().execute(async (tx) => {
    await nameInAudit(tx, { cause: "organisation erase" });
    await orderErasure({ tx, now: new Date() }, input);
  });
}

/** The server's worker does the erasing, so interrupting this does not stop it. */
async function follow(database: Database, { id }: Organisation): Promise<void> {
  for (let shown = ""; ; await sleep(200)) {
    const erasure = await erasureOf(database, id);
    if (erasure?.state === "failed") {
      throw new Error(`The erasure was interrupted, and will be tried again: ${erasure.problem}`);
    }
    if (erasure?.state === "done" && erasure.outcome) {
      const { mentions } = erasure.outcome;
      const left = mentions.length > 0 ? ["Others' records that still name it:"] : [];
      const lines = [describeOutcome(erasure.outcome), ...left, ...mentions.map(countLine)];
      return printResult(lines.join("\n"));
    }
    const step = erasure?.step ?? "Waiting for the server";
    if (step !== shown) printProgress(step);
    shown = step;
  }
}

/** For an erasure that was ordered before, it resumes that one or reports how it ended. */
export async function eraseOrganisation(which: string, options: EraseOptions): Promise<void> {
  const database = openDatabase(await findDatabase());
  try {
    const it = await database.transaction().execute((tx) => findOrganisation(tx, which));
    const earlier = await erasureOf(database, it.id);
    if (!earlier && options.confirm === undefined) return await showPreview(database, it);
    if (!earlier) await order(database, it, options);
    else if (earlier.state !== "done") {
      await database.transaction().execute((tx) => queueErasure({ tx, now: new Date() }, earlier));
    }
    await follow(database, it);
  } finally {
    await database.destroy();
  }
}
