import type { Context, Row } from "#actions/common";
import type { Project } from "#actions/projects";
import { WHOLE_QUESTION } from "#actions/question-sets";
import { inNumberOrder } from "#domain/question-sets";
import {
  type LastYear,
  type PastReply,
  type Source,
  type TopicQuestion,
  sourceFor,
} from "#domain/renewal";

export async function findSource({ tx, today }: Context, project: Project): Promise<Source> {
  const certificates = await tx
    .selectFrom("certificate")
    .select(["project_id", "level", "issued_on", "expires_on", "revoked_at"])
    .where("organisation_id", "=", project.organisation_id)
    .execute();
  return sourceFor(project.id, certificates, today);
}

/** Customers read the copy, so it must leave out the marking guidance. */
function publicPartOf(row: Row<"question">): TopicQuestion {
  const { number, topic_key, category_slug, question, answer_type, shown_when } = row;
  const { optional, evidence, automatic_fail_on } = row;
  const rules = { answer_type, shown_when, optional, evidence, automatic_fail_on };
  return { number, topic_key, category_slug, question, ...rules };
}

/** What a certified project sent in its last round, which is the one that passed. */
export async function loadLastYear({ tx }: Context, projectId: number): Promise<LastYear> {
  const rows = await tx
    .selectFrom("ce_project_answer as reply")
    .innerJoin("question", "question.id", "reply.question_id")
    .innerJoin("ce_self_assessment as assessment", "assessment.project_id", "reply.project_id")
    .leftJoin("ce_submitted_answer as sent", (join) =>
      join.onRef("sent.answer_id", "=", "reply.id").onRef("sent.round", "=", "assessment.round"),
    )
    .leftJoin("ce_answer_mark as mark", (join) =>
      join
        .onRef("mark.answer_id", "=", "reply.id")
        .onRef("mark.round", "=", "assessment.round")
        .on("mark.released_at", "is not", null),
    )
    .select([WHOLE_QUESTION, "sent.answer", "sent.evidence", "mark.status", "mark.auditor_notes"])
    .where("reply.project_id", "=", projectId)
    .execute();
  const replies = rows.flatMap(({ question, answer, evidence, ...mark }): PastReply[] => {
    if (!answer) return [];
    const nonCompliance = mark.status === "non-compliant" ? (mark.auditor_notes ?? "") : undefined;
    return [{ question: publicPartOf(question), answer, files: evidence ?? [], nonCompliance }];
  });
  return {
    questions: rows.map(({ question }) => publicPartOf(question)),
    replies: inNumberOrder(replies),
  };
}
