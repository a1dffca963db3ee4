import { addEntry } from "#actions/audit";
import {
  type CallerContext,
  type Routes,
  refuseImpersonator,
  sendDownload,
  transact,
} from "#actions/common";
import { Refusal, UUID_PATTERN } from "#domain/common";
import { EXPORTERS, exportName, exportUrl } from "#domain/organisation-data";
import type { Export } from "./announce.ts";
import { mayExport } from "./request.ts";

async function beginDownload({ tx, caller, now }: CallerContext, id: string): Promise<Export> {
  refuseImpersonator(caller, "download an export");
  const notFound = new Refusal("Export not found.", "not-found");
  if (!UUID_PATTERN.test(id)) throw notFound;
  const made = await tx
    .selectFrom("organisation_export")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!made || !mayExport(caller, made.organisation_id)) throw notFound;
  if (made.state === "expired" || (made.expires_at && made.expires_at <= now)) {
    throw new Refusal("This export has expired. Ask for another.");
  }
  if (made.state !== "ready") throw new Refusal("This export is not ready.");

  await addEntry(tx, {
    organisationId: made.organisation_id,
    operation: "export",
    entity: "organisation_export",
    entityId: made.id,
    values: { summary: "Downloaded" },
  });
  return made;
}

export const exportRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get<{ Params: { id: string } }>(exportUrl(":id"), async (request, reply) => {
    const caller = await callerOf(request, EXPORTERS);
    const made = await transact(runtime, { cause: "downloadExport", caller }, (context) =>
      beginDownload(context, request.params.id),
    );
    const file = { name: exportName(made.created_at), content_type: "application/zip" };
    return sendDownload(reply, file, await runtime.files.read(made.id));
  });
};
