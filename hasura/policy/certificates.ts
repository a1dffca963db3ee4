import { CERTIFICATE_KEEPERS } from "#domain/certificates";
import { CLIENT_SIDE, PROJECT_READERS, SCHEDULERS } from "#domain/tenancy";
import { type AreaPolicy, maybeOne, withinTenant } from "./kit/index.ts";

const project = maybeOne("project", { project_id: "id" });

const DETAILS = ["officialNumber", "level", "scope", "issuedOn", "expiresOn"].map(
  (name) => `${name}: String!`,
);

const BY_KEEPERS = { returns: "CertificateChange!", roles: CERTIFICATE_KEEPERS };

export const certificates: AreaPolicy = {
  tables: [
    {
      name: "certificate",
      relationships: {
        project,
        organisation: maybeOne("organisation", { organisation_id: "id" }),
        file: maybeOne("file", { file_id: "id" }),
      },
      select: [
        withinTenant(PROJECT_READERS).columns(
          "id project_id organisation_id reference public_token level legal_name other_entities",
          "scope requirements_version assessor_name issued_on expires_on official_number",
          "revoked_at file_id created_at",
        ),
      ],
    },
    {
      name: "current_certificate",
      aggregations: true,
      relationships: { project, organisation: maybeOne("organisation", { organisation_id: "id" }) },
      select: [
        withinTenant([...CLIENT_SIDE, ...SCHEDULERS]).columns(
          "id organisation_id project_id level official_number issued_on expires_on",
        ),
      ],
    },
  ],
  types: [{ name: "CertificateChange", fields: ["certificateId: uuid!"] }],
  actions: [
    {
      name: "addExternalCertificate",
      description: "Records a certificate that was issued elsewhere. Dates are YYYY-MM-DD.",
      arguments: ["organisationId: uuid!", ...DETAILS],
      ...BY_KEEPERS,
    },
    {
      name: "correctExternalCertificate",
      description: "Replaces the details of a certificate that was issued elsewhere.",
      arguments: ["certificateId: uuid!", ...DETAILS],
      ...BY_KEEPERS,
    },
    {
      name: "removeExternalCertificate",
      description: "Removes the record of a certificate that was issued elsewhere.",
      arguments: ["certificateId: uuid!"],
      ...BY_KEEPERS,
    },
  ],
};
