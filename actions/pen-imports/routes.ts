import { ACTOR_NAME, type Context, enqueue, transact } from "#actions/common";
import { type StoredReport, reportIn, storeAndQueue, withUnreadBodies } from "#actions/findings";
import { type PenTest, beginMove, checkMove } from "#actions/pen-test";
import { ownedBy } from "#actions/projects";
import { Refusal } from "#domain/common";
import { IMPORT_LIMITS, type ImportReceipt, penImportInput } from "#domain/pen-imports";
import { rolesFor } from "#domain/pen-test";
import { readPenImport } from "./read-import.ts";

interface Address {
  Params: Record<string, string>;
  Querystring: Record<string, string>;
}

async function queueImport(
  context: Context,
  { project }: PenTest,
  name: string,
  { key: importId, sha256 }: StoredReport,
): Promise<ImportReceipt> {
  const { tx, now } = context;
  // Another try takes the place of one that failed.
  await tx
    .deleteFrom("pen_import")
    .where((where) => where.and({ project_id: project.id, sha256, state: "failed" }))
    .execute();
  const others = await tx
    .selectFrom("pen_import")
    .select(["id", "sha256"])
    .where("project_id", "=", project.id)
    .execute();
  const earlier = others.find((other) => other.sha256 === sha256);
  if (earlier) return { importId: earlier.id, isRepeat: true };
  if (others.length >= IMPORT_LIMITS.reports) {
    throw new Refusal(`A test can hold ${IMPORT_LIMITS.reports} reports. Remove one first.`);
  }

  const sent = { name, sha256, imported_by_name: ACTOR_NAME, created_at: now };
  await tx
    .insertInto("pen_import")
    .values({ id: importId, ...ownedBy(project), ...sent })
    .execute();
  await enqueue(context, readPenImport, { projectId: project.id, importId });
  return { importId, isRepeat: false };
}

export const uploadRoutes = withUnreadBodies((app, { runtime, callerOf }) => {
  app.post<Address>("/api/projects/:projectId/pen-imports", async (request, reply) => {
    const caller = await callerOf(request, rolesFor("write"));
    const { projectId, name } = await penImportInput.validate({
      ...request.query,
      ...request.params,
    });
    const occasion = { cause: "importPenReport", caller };
    await transact(runtime, occasion, (context) => checkMove(context, projectId, "write"));

    // No transaction is open while the file arrives, so the move is checked again afterwards.
    const receipt = await storeAndQueue(runtime.files, reportIn(request), (file) =>
      transact(runtime, occasion, async (context) =>
        queueImport(context, await beginMove(context, projectId, "write"), name, file),
      ),
    );
    return reply.code(receipt.isRepeat ? 200 : 201).send(receipt);
  });
});
