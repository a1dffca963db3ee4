import type { Readable } from "node:stream";
import { sql } from "kysely";
import type { Row, Runtime, Tx } from "#actions/common";
import { type Entry, streamZip } from "#actions/plus-records";
import { Refusal } from "#domain/common";
import { EXPORTED_AS, EXPORT_FORMAT, type ExportRole } from "#domain/organisation-data";
import { EXPORT_QUERIES } from "../../generated/export-queries.ts";
import { bind } from "../bind.ts";

const ROWS_AT_ONCE = 500;

type Exported = Pick<Row<"organisation">, "organisation_type" | "erased_at">;

export function exportRoleOf({ organisation_type: type, erased_at }: Exported): ExportRole {
  if (type === "PLATFORM") throw new Refusal("The firm's own data is not exported. Take a backup.");
  if (erased_at) throw new Refusal("This organisation has been erased.");
  return EXPORTED_AS[type];
}

/** The count of lines goes into the manifest, which is written last. */
function tableEntry(
  tx: Tx,
  id: string,
  [table, query]: [string, string],
  counts: Record<string, number>,
): Entry {
  async function* open(): AsyncGenerator<string> {
    const lines = `select to_jsonb(own)::text as line from (${query}) own`;
    await bind(`declare export_rows no scroll cursor for ${lines}`, { id }).execute(tx);
    const next = sql<{ line: string }>`fetch ${sql.lit(ROWS_AT_ONCE)} from export_rows`;
    let count = 0;
    for (let isFull = true; isFull;) {
      const { rows } = await next.execute(tx);
      if (rows.length > 0) yield rows.map(({ line }) => `${line}\n`).join("");
      count += rows.length;
      isFull = rows.length === ROWS_AT_ONCE;
    }
    await sql`close export_rows`.execute(tx);
    counts[table] = count;
  }
  return { folders: ["tables"], name: `${table}.jsonl`, open };
}

async function fileEntries(tx: Tx, id: string, role: ExportRole): Promise<Entry[]> {
  const query = `${EXPORT_QUERIES[role].file} order by created_at, id`;
  const { rows } = await bind<Row<"file">>(query, { id }).execute(tx);
  return rows.map(({ id: fileId, name, sha256 }) => ({
    folders: ["files", fileId],
    name,
    sha256,
    open: ({ files }) => files.read(fileId),
  }));
}

export interface Packing<Result> {
  organisationId: string;
  /** Hears as each table or file is begun. If it throws, the zip fails. */
  onProgress: (percent: number) => Promise<void> | void;
  /** Reads the zip to its end. */
  store: (zip: Readable) => Promise<Result>;
}

/** Streams an organisation's data as it stood at one moment. */
export function packArchive<Result>(
  sources: Pick<Runtime, "database" | "files">,
  packing: Packing<Result>,
): Promise<Result> {
  const { organisationId: id } = packing;
  const snapshot = sources.database.transaction().setIsolationLevel("repeatable read");
  return snapshot.setAccessMode("read only").execute(async (tx) => {
    // A slow file store leaves the transaction idle between two tables.
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(tx);
    const organisation = await tx
      .selectFrom("organisation")
      .select(["name", "organisation_type", "erased_at"])
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    const role = exportRoleOf(organisation);
    const tables: Record<string, number> = {};
    const contents = [
      ...Object.entries(EXPORT_QUERIES[role]).map((query) => tableEntry(tx, id, query, tables)),
      ...(await fileEntries(tx, id, role)),
    ];
    const entries = contents.map((entry, index): Entry => ({
      ...entry,
      async open(given) {
        await packing.onProgress(Math.floor((100 * index) / contents.length));
        return entry.open(given);
      },
    }));
    const about = { ...EXPORT_FORMAT, organisation: { id, name: organisation.name }, role, tables };
    const zip = streamZip(sources, { about, packedAt: new Date(), entries });
    // It may fail before `store` has begun to read, and `store` hears of that when it does.
    zip.on("error", () => undefined);
    return packing.store(zip).finally(() => zip.destroy());
  });
}
