import {
  type CallerContext,
  type Routes,
  defineAction,
  transact,
  uploadOptions,
  uploadedBytes,
} from "#actions/common";
import { checkedUpload, deleteFile, storeFile } from "#actions/files";
import { beginMove, settle } from "#actions/plus";
import { ownedBy } from "#actions/projects";
import { Refusal } from "#domain/common";
import { EVIDENCE_EXTENSIONS, MAX_UPLOAD_BYTES } from "#domain/files";
import {
  MOST_DISPUTE_FILES,
  TOO_MANY_DISPUTE_FILES,
  disputeUploadInput,
  removeDisputeEvidenceInput,
} from "#domain/plus-scans";
import { PROJECT_WORKERS } from "#domain/tenancy";
import { readDispute, requireUndecided } from "./disputes.ts";

interface Upload {
  projectId: number;
  disputeId: string;
  name: string;
  bytes: Buffer;
}

async function attachDisputeEvidence(context: CallerContext, upload: Upload): Promise<string> {
  const { tx } = context;
  const { project } = await beginMove(context, upload.projectId, "prepare");
  const dispute = await readDispute(context, project, upload.disputeId);
  requireUndecided(dispute);
  const attached = await tx
    .selectFrom("cep_dispute_evidence")
    .select("id")
    .where("dispute_id", "=", dispute.id)
    .execute();
  if (attached.length >= MOST_DISPUTE_FILES) throw new Refusal(TOO_MANY_DISPUTE_FILES);

  const file = await checkedUpload(upload, EVIDENCE_EXTENSIONS);
  const fileId = await storeFile(context, project, { kind: "evidence", ...file });
  await tx
    .insertInto("cep_dispute_evidence")
    .values({ ...ownedBy(project), dispute_id: dispute.id, file_id: fileId })
    .execute();
  await settle(context, project);
  return fileId;
}

export const removeDisputeEvidence = defineAction(
  removeDisputeEvidenceInput,
  async (context, { projectId, fileId }) => {
    const { project } = await beginMove(context, projectId, "prepare");
    const { dispute_id } = await context.tx
      .deleteFrom("cep_dispute_evidence")
      .where("file_id", "=", fileId)
      .where("project_id", "=", project.id)
      .returning("dispute_id")
      .executeTakeFirstOrThrow(() => new Refusal("File not found.", "not-found"));
    requireUndecided(await readDispute(context, project, dispute_id));
    await deleteFile(context, fileId.toLowerCase());
    await settle(context, project);
    return { projectId: project.id };
  },
);

export const disputeEvidenceRoutes: Routes = (app, { runtime, callerOf }) => {
  app.post<{ Params: Record<string, string>; Querystring: Record<string, string> }>(
    "/api/projects/:projectId/disputes/:disputeId/evidence",
    uploadOptions(callerOf, PROJECT_WORKERS, MAX_UPLOAD_BYTES),
    async (request, reply) => {
      const caller = await callerOf(request, PROJECT_WORKERS);
      const address = await disputeUploadInput.validate({ ...request.query, ...request.params });
      const bytes = uploadedBytes(request);
      const id = await transact(runtime, { cause: "attachDisputeEvidence", caller }, (context) =>
        attachDisputeEvidence(context, { ...address, bytes }),
      );
      return reply.code(201).send({ id });
    },
  );
};
