import { type Day, dayOf } from "#domain/common";
import type { Standing } from "./standing.ts";

interface CertificateRow {
  level: string;
  legal_name: string;
  other_entities: string[];
  scope: string;
  reference: string;
  official_number: string | null;
  issued_on: Day;
  expires_on: Day;
  revoked_at: Date | string | null;
}

/** What a certificate says, in the portal, on its public page and in its PDF. */
export interface CertificateDetails {
  level: string;
  legalName: string;
  otherEntities: string[];
  scope: string;
  reference: string;
  officialNumber: string | null;
  issuedOn: Day;
  expiresOn: Day;
  revokedOn: Day | null;
}

/** What anyone holding a certificate's link may read. */
export interface PublicCertificate extends CertificateDetails {
  standing: Standing;
  firmName: string;
}

/** Every field here is public, so add only what a stranger may read. */
export function detailsOf(certificate: CertificateRow): CertificateDetails {
  return {
    level: certificate.level,
    legalName: certificate.legal_name,
    otherEntities: certificate.other_entities,
    scope: certificate.scope,
    reference: certificate.reference,
    officialNumber: certificate.official_number,
    issuedOn: certificate.issued_on,
    expiresOn: certificate.expires_on,
    revokedOn: certificate.revoked_at ? dayOf(certificate.revoked_at) : null,
  };
}
