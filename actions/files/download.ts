import { type CallerContext, type Routes, type Row, sendDownload, transact } from "#actions/common";
import { readProject } from "#actions/projects";
import { Refusal, UUID_PATTERN } from "#domain/common";
import { RESULT_READERS } from "#domain/tenancy";

/** A missing file and another tenant's get the same answer. */
async function readFileRow(context: CallerContext, id: string): Promise<Row<"file">> {
  const notFound = new Refusal("File not found.", "not-found");
  if (!UUID_PATTERN.test(id)) throw notFound;
  const file = await context.tx
    .selectFrom("file")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (!file) throw notFound;
  await readProject(context, file.project_id).catch((error: unknown) => {
    throw error instanceof Refusal ? notFound : error;
  });
  return file;
}

export const downloadRoutes: Routes = (app, { runtime, callerOf }) => {
  app.get<{ Params: { id: string } }>("/api/files/:id", async (request, reply) => {
    const caller = await callerOf(request, RESULT_READERS);
    const file = await transact(runtime, { cause: "download", caller }, (context) =>
      readFileRow(context, request.params.id),
    );
    return sendDownload(reply, file, await runtime.files.read(file.id));
  });
};
