import type { Context, Row } from "#actions/common";
import { type Project, notifyProject, ownedBy, recordActivity } from "#actions/projects";
import { type StoredReply, lockAnswers } from "#actions/question-sets";
import { confirmationProblem } from "#actions/renewal";
import { Refusal, refuseIf } from "#domain/common";
import { unfinishedAnswers } from "#domain/question-sets";
import { answersRevision } from "#domain/self-assessment";

export interface Signature {
  signerName: string;
  jobTitle: string;
  email: string;
  revision: number;
}

/** The signature that the next submission would use. */
export function standingDeclaration(
  { tx }: Context,
  project: Project,
): Promise<Row<"ce_declaration"> | undefined> {
  return tx
    .selectFrom("ce_declaration")
    .selectAll()
    .where("project_id", "=", project.id)
    .where("submitted_at", "is", null)
    .where("voided_at", "is", null)
    .executeTakeFirst();
}

export async function closeSigningLinks({ tx, now }: Context, project: Project): Promise<void> {
  await tx
    .updateTable("ce_declaration_request")
    .set({ closed_at: now })
    .where("project_id", "=", project.id)
    .where("closed_at", "is", null)
    .execute();
}

/** Why these answers are not ready for a signature. */
export async function signingProblem(
  context: Context,
  project: Project,
  answers: StoredReply[],
): Promise<string | undefined> {
  const standing = await standingDeclaration(context, project);
  if (standing) return `${standing.signer_name} has already signed.`;
  return unfinishedAnswers(answers) ?? confirmationProblem(context, project, answers);
}

/** Signs for the answers that the signer read, and for no others. */
export async function sign(
  context: Context,
  project: Project,
  signature: Signature,
): Promise<void> {
  const answers = await lockAnswers(context, project);
  refuseIf(await signingProblem(context, project, answers));
  if (answersRevision(answers) !== signature.revision) {
    throw new Refusal("The answers changed while you were reading. Check them, then sign again.");
  }
  await context.tx
    .insertInto("ce_declaration")
    .values({
      ...ownedBy(project),
      signer_name: signature.signerName,
      signer_job_title: signature.jobTitle,
      signer_email: signature.email,
      signed_at: context.now,
    })
    .execute();
  await closeSigningLinks(context, project);
  await recordActivity(context, project, {
    type: "declaration-signed",
    summary: `Declaration signed by ${signature.signerName}, ${signature.jobTitle}`,
    actorName: context.caller ? undefined : signature.signerName,
  });
  await notifyProject(context, project, {
    event: "self-assessment.signed",
    to: ["team"],
    subject: `${project.name} is signed and ready to send`,
    body: `${signature.signerName} signed the declaration. You can now send it for marking.`,
    linkLabel: "Send for marking",
    page: "/declaration",
  });
}
