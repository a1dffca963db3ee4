import type { ReactNode } from "react";
import type { CertificateDetails } from "#domain/certificates";
import { formatDate } from "#domain/common";
import { Facts } from "#web/ui/Facts.tsx";

export function CertificateFacts({ certificate }: { certificate: CertificateDetails }): ReactNode {
  const { officialNumber, revokedOn } = certificate;
  return (
    <Facts
      facts={[
        { label: "Organisation", value: certificate.legalName, wide: true },
        { label: "Also covers", value: certificate.otherEntities.join("\n"), wide: true },
        { label: "Scope", value: certificate.scope, wide: true },
        { label: officialNumber ? "Issued" : "Passed", value: formatDate(certificate.issuedOn) },
        revokedOn
          ? { label: "Revoked", value: formatDate(revokedOn) }
          : { label: "Expiry date", value: formatDate(certificate.expiresOn) },
        { label: "Reference", value: certificate.reference },
        { label: "Official certificate number", value: officialNumber, wide: true },
      ]}
    />
  );
}
