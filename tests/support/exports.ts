import { strFromU8, unzipSync } from "fflate";
import { sqlOne } from "./database.ts";
import type { TestUser } from "./tenants.ts";
import { waitFor } from "./waiting.ts";

export type ExportedRow = Record<string, unknown>;

export async function readyExport(
  user: TestUser,
  organisationId = user.organisationId,
): Promise<string> {
  const { exportId } = await user.api.act("requestOrganisationExport", { organisationId });
  await waitFor("the export", async () => {
    const { state } = await sqlOne("select state from organisation_export where id = $1", [
      exportId,
    ]);
    if (state === "failed") throw new Error("The export failed.");
    return state === "ready";
  });
  return exportId;
}

export function unpackExport(zip: Uint8Array) {
  const entries = unzipSync(zip);
  const text = (path: string) => strFromU8(entries[path]);
  const rows = (table: string): ExportedRow[] =>
    text(`tables/${table}.jsonl`)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const paths = Object.keys(entries);
  const everything = paths
    .filter((path) => !path.startsWith("files/"))
    .map(text)
    .join("\n");
  return { entries, paths, rows, everything, manifest: JSON.parse(text("manifest.json")) };
}
