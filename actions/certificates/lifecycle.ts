import { sql } from "kysely";
import { type Context, type Row, enqueue, randomToken, violates } from "#actions/common";
import { deleteFile } from "#actions/files";
import { type Project, ownedBy, setCountdown } from "#actions/projects";
import { type Day, Refusal } from "#domain/common";
import { CERTIFICATION_DAYS, startCountdown } from "#domain/projects";
import { drawCertificate } from "./draw-certificate.ts";
import type { OwnCertificate } from "./own-certificates.ts";

type Certificate = Row<"certificate">;

export type CertificateSubject = Pick<
  OwnCertificate,
  "level" | "legal_name" | "other_entities" | "scope" | "requirements_version" | "assessor_name"
>;

async function nextReference({ tx, today }: Context, project: Project): Promise<string> {
  const earlier = await tx
    .selectFrom("certificate")
    .select("id")
    .where("project_id", "=", project.id)
    .execute();
  const reference = `GH-${today.slice(0, 4)}-${String(project.id).padStart(6, "0")}`;
  return earlier.length > 0 ? `${reference}-${earlier.length + 1}` : reference;
}

/** Records a pass, and starts the countdown of its validity. */
export async function issueCertificate(
  context: Context,
  project: Project,
  subject: CertificateSubject,
): Promise<void> {
  const validity = startCountdown(context.today, CERTIFICATION_DAYS);
  const { id } = await context.tx
    .insertInto("certificate")
    .values({
      ...ownedBy(project),
      ...subject,
      reference: await nextReference(context, project),
      public_token: randomToken(16),
      issued_on: validity.from,
      expires_on: validity.expiryDate,
      created_at: context.now,
    })
    .returning("id")
    .executeTakeFirstOrThrow();
  await setCountdown(context, project, validity);
  await enqueue(context, drawCertificate, { projectId: project.id, certificateId: id });
}

/** Changes the project's standing certificate, if it has one, and has its PDF drawn again. */
async function amend(
  context: Context,
  project: Project,
  changes: Partial<Certificate>,
): Promise<void> {
  const standing = await context.tx
    .selectFrom("certificate")
    .select(["id", "file_id"])
    .where("project_id", "=", project.id)
    .where("revoked_at", "is", null)
    .executeTakeFirst();
  if (!standing) return;
  await context.tx
    .updateTable("certificate")
    .set({ ...changes, file_id: null })
    .where("id", "=", standing.id)
    .execute();
  // Or we would go on serving a PDF that says "Valid" for a revoked certificate.
  if (standing.file_id) await deleteFile(context, standing.file_id);
  await enqueue(context, drawCertificate, { projectId: project.id, certificateId: standing.id });
}

export function revokeStandingCertificate(context: Context, project: Project): Promise<void> {
  return amend(context, project, { revoked_at: context.now });
}

export async function recordOfficial(
  context: Context,
  project: Project,
  official: { officialNumber: string; issuedOn: Day; expiresOn: Day },
): Promise<void> {
  const { officialNumber, issuedOn, expiresOn } = official;
  // A partner may have entered this very certificate by hand. Our fuller record replaces it.
  await context.tx
    .deleteFrom("certificate")
    .where("organisation_id", "=", project.organisation_id)
    .where("project_id", "is", null)
    .where(sql<boolean>`lower(official_number) = lower(${officialNumber})`)
    .execute();
  try {
    const changes = { official_number: officialNumber, issued_on: issuedOn, expires_on: expiresOn };
    await amend(context, project, changes);
  } catch (error) {
    const constraints = ["one_use_of_official_number", "one_use_of_number_in_organisation"];
    if (!constraints.some((name) => violates(error, name))) throw error;
    throw new Refusal(`The number ${officialNumber} is already on another certificate.`);
  }
  await setCountdown(context, project, { from: issuedOn, expiryDate: expiresOn });
}
