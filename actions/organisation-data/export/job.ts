import { addDays } from "date-fns/addDays";
import type { Updateable } from "kysely";
import { type Context, type LongJob, type Runtime, type Tx, transact } from "#actions/common";
import { measured } from "#actions/plus-records";
import { EXPORT_DAYS, EXPORT_UNDER_WAY } from "#domain/organisation-data";
import type { Tables } from "../../generated/tables.ts";
import { type Export, announceExport, announceFailedExport } from "./announce.ts";
import { packArchive } from "./archive.ts";

/** Gives nothing if the export has ended or gone meanwhile, as it does in an erasure. */
function change(
  database: Pick<Tx, "updateTable">,
  id: string,
  changes: Updateable<Tables["organisation_export"]>,
): Promise<Export | undefined> {
  return database
    .updateTable("organisation_export")
    .set(changes)
    .where("id", "=", id)
    .where("state", "in", EXPORT_UNDER_WAY)
    .returningAll()
    .executeTakeFirst();
}

/** Stores the zip, and gives its size. */
async function pack(runtime: Runtime, begun: Export, stopping: AbortSignal): Promise<number> {
  let size = 0;
  let shown = 0;
  await packArchive(runtime, {
    organisationId: begun.organisation_id,
    async onProgress(progress) {
      stopping.throwIfAborted();
      if (progress < shown + 5) return;
      shown = progress;
      await change(runtime.database, begun.id, { progress });
    },
    store(zip) {
      const bytes = measured(zip, (measure) => void (size = measure.size));
      return runtime.files.receive(begun.id, bytes);
    },
  });
  return size;
}

async function finish(context: Context, id: string, size: number): Promise<void> {
  const ready = await change(context.tx, id, {
    state: "ready",
    progress: 100,
    size: String(size),
    expires_at: addDays(context.now, EXPORT_DAYS),
  });
  await (ready ? announceExport(context, ready) : context.files.remove(id));
}

/** Says whether anyone was still waiting for it. */
async function fail(context: Context, id: string): Promise<boolean> {
  const failed = await change(context.tx, id, { state: "failed" });
  if (failed) await announceFailedExport(context, failed);
  return failed !== undefined;
}

/** A restart begins it again. Any other fault ends it, since asking for another is easy. */
export const packExport: LongJob<{ exportId: string }> = {
  name: "pack-organisation-export",
  lane: "reports",
  async run(runtime, { exportId }, { stopping }) {
    const occasion = { cause: packExport.name };
    const begun = await transact(runtime, occasion, ({ tx }) =>
      change(tx, exportId, { state: "packing", progress: 0 }),
    );
    if (!begun) return;
    let size: number;
    try {
      size = await pack(runtime, begun, stopping);
    } catch (error) {
      if (stopping.aborted) throw error;
      const wasAwaited = await transact(runtime, occasion, (context) => fail(context, exportId));
      if (wasAwaited) runtime.onError(error);
      return;
    }
    await transact(runtime, occasion, (context) => finish(context, exportId, size));
  },
};
