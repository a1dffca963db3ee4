import { sql } from "kysely";
import type { Context } from "#actions/common";
import { WHOLE_QUESTION } from "#actions/question-sets";
import { dayOf } from "#domain/common";
import { type ProjectAddress, SELF_ASSESSMENT } from "#domain/projects";
import type { HeldCertificate, Submission, SubmittedReply } from "#domain/readiness";

/** What readiness is judged on besides technical evidence. */
export interface Papers {
  submission?: Submission;
  draft?: ProjectAddress;
  certificates: HeldCertificate[];
}

/** The client reads what is made of these, so a mark that is not yet released is left out. */
function loadReplies({ tx }: Context, projectId: number, round: number): Promise<SubmittedReply[]> {
  return tx
    .selectFrom("ce_submitted_answer as sent")
    .innerJoin("ce_project_answer as reply", "reply.id", "sent.answer_id")
    .innerJoin("question", "question.id", "reply.question_id")
    .leftJoin("ce_answer_mark as mark", (join) =>
      join
        .onRef("mark.answer_id", "=", "sent.answer_id")
        .onRef("mark.round", "=", "sent.round")
        .on("mark.released_at", "is not", null),
    )
    .select([WHOLE_QUESTION, "sent.answer", "sent.evidence as files", "mark.status as mark"])
    .where("reply.project_id", "=", projectId)
    .where("sent.round", "=", round)
    .execute();
}

async function loadSubmission(
  context: Context,
  organisationId: string,
): Promise<Submission | undefined> {
  const row = await context.tx
    .selectFrom("project")
    .innerJoin("ce_submission as submission", "submission.project_id", "project.id")
    .select(["project.id", "project_type_id", "stage_id", "round", "submitted_at", "decided_at"])
    .select(
      sql<string | null>`(
        select max(expires_on) from certificate where project_id = project.id and revoked_at is null
      )`.as("expiresOn"),
    )
    .where("project.organisation_id", "=", organisationId)
    .orderBy("submitted_at", "desc")
    .orderBy("round", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    project: { id: row.id, project_type_id: row.project_type_id, organisation_id: organisationId },
    stage: row.stage_id,
    submittedOn: dayOf(row.submitted_at),
    markedOn: row.decided_at && dayOf(row.decided_at),
    expiresOn: row.expiresOn,
    replies: await loadReplies(context, row.id, row.round),
  };
}

export async function loadPapers(context: Context, organisationId: string): Promise<Papers> {
  const { tx } = context;
  const draft = await tx
    .selectFrom("project")
    .select(["id", "project_type_id", "organisation_id"])
    .where("organisation_id", "=", organisationId)
    .where("project_type_id", "=", SELF_ASSESSMENT)
    .where("stage_id", "=", "in-progress")
    .orderBy("id", "desc")
    .executeTakeFirst();
  const certificates = await tx
    .selectFrom("current_certificate")
    .select(["level", "expires_on as expiresOn"])
    .where("organisation_id", "=", organisationId)
    .orderBy("level")
    .$castTo<HeldCertificate>()
    .execute();
  return { submission: await loadSubmission(context, organisationId), draft, certificates };
}
