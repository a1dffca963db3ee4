import { addHours } from "date-fns/addHours";
import type { Updateable } from "kysely";
import {
  type Context,
  type LongJob,
  type Row,
  type Runtime,
  type Tx,
  enqueue,
  transact,
} from "#actions/common";
import { clip } from "#domain/common";
import type { Tables } from "../../generated/tables.ts";
import { announceErasure } from "./announce.ts";
import { removeLeftovers } from "./leftovers.ts";
import { type Progress, eraseRecords } from "./records.ts";

export type Erasure = Row<"organisation_erasure">;

const OCCASION = { cause: "erase-organisation" };

/** A finished erasure's record never changes, so for one of those this gives nothing. */
function change(
  database: Pick<Tx, "updateTable">,
  { id }: Erasure,
  changes: Updateable<Tables["organisation_erasure"]>,
): Promise<Erasure | undefined> {
  return database
    .updateTable("organisation_erasure")
    .set(changes)
    .where("id", "=", id)
    .where("state", "<>", "done")
    .returningAll()
    .executeTakeFirst();
}

async function eraseAndCount(context: Context, erasure: Erasure, show: Progress): Promise<void> {
  const outcome = await eraseRecords(context, erasure, show);
  await context.tx
    .updateTable("organisation_erasure")
    .set({ outcome: JSON.stringify(outcome) })
    .where("id", "=", erasure.id)
    .where("outcome", "is", null)
    .execute();
}

async function finish(context: Context, erasure: Erasure): Promise<void> {
  const { tx, now } = context;
  const ending = { progress: 100, step: null, problem: null, finished_at: now };
  const done = await change(tx, erasure, { state: "done", ...ending });
  if (!done) return;
  await announceErasure(context, done);
  // Once more, for whatever a job or an upload that was under way has written since.
  await enqueue(context, runErasure, { erasureId: erasure.id }, { runAt: addHours(now, 1) });
}

async function fail(context: Context, erasure: Erasure, error: unknown): Promise<void> {
  const problem = clip(error instanceof Error ? error.message : String(error), 500);
  const failed = await change(context.tx, erasure, { state: "failed", problem });
  if (failed && erasure.problem === null) await announceErasure(context, failed);
}

async function erase(runtime: Runtime, erasure: Erasure, stopping: AbortSignal): Promise<void> {
  const { database } = runtime;
  // On a connection of its own, so that it shows before the erasure commits.
  const show: Progress = async (progress, step) => {
    stopping.throwIfAborted();
    await change(database, erasure, { progress, step });
  };
  await transact(runtime, OCCASION, ({ tx }) => change(tx, erasure, { state: "running" }));
  await transact(runtime, OCCASION, (context) => eraseAndCount(context, erasure, show));
  await removeLeftovers(runtime, database, erasure.id, (share) =>
    show(70 + Math.floor(29 * share), "Removing its files, secrets and sign-in accounts"),
  );
  await transact(runtime, OCCASION, (context) => finish(context, erasure));
}

/** Every step can be repeated, so the queue simply tries again after a fault. */
export const runErasure: LongJob<{ erasureId: string }> = {
  name: OCCASION.cause,
  lane: "reports",
  async run(runtime, { erasureId }, { stopping }) {
    const erasure = await runtime.database
      .selectFrom("organisation_erasure")
      .selectAll()
      .where("id", "=", erasureId)
      .executeTakeFirstOrThrow();
    try {
      await erase(runtime, erasure, stopping);
    } catch (error) {
      if (stopping.aborted) throw error;
      const noting = transact(runtime, OCCASION, (context) => fail(context, erasure, error));
      await noting.catch(runtime.onError);
      throw error;
    }
  },
};
