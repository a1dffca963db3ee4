import { pdfBrandOf } from "#actions/branding";
import type { Job } from "#actions/common";
import { storeFile } from "#actions/files";
import { lockTrustedProject } from "#actions/projects";
import { STANDINGS, detailsOf, standingOf, verifyPath } from "#domain/certificates";
import { formatDate } from "#domain/common";
import { renderCertificatePdf } from "./certificate-pdf.ts";
import { selectOwnCertificates } from "./own-certificates.ts";

export const drawCertificate: Job<{ projectId: number; certificateId: string }> = {
  name: "draw-certificate",
  async run(context, { projectId, certificateId }) {
    const { tx, today, firmName, publicUrl } = context;
    const project = await lockTrustedProject(context, projectId);
    const certificate = await selectOwnCertificates(tx)
      .where("id", "=", certificateId)
      .executeTakeFirstOrThrow();
    if (certificate.file_id) return;

    const standing = standingOf(certificate, today);
    const brand = await pdfBrandOf(context, project.organisation_id);
    const bytes = await renderCertificatePdf(
      {
        ...detailsOf(certificate),
        firmName,
        standing,
        standingLabel: STANDINGS[standing].label,
        issuedOn: formatDate(certificate.issued_on),
        expiresOn: formatDate(certificate.expires_on),
        assessorName: certificate.assessor_name,
        requirementsVersion: certificate.requirements_version,
        verifyUrl: publicUrl + verifyPath(certificate.public_token),
      },
      brand,
    );
    const fileId = await storeFile(context, project, {
      kind: "certificate",
      name: `Certificate ${certificate.reference}.pdf`,
      contentType: "application/pdf",
      bytes,
    });
    await tx
      .updateTable("certificate")
      .set({ file_id: fileId })
      .where("id", "=", certificateId)
      .execute();
  },
};
