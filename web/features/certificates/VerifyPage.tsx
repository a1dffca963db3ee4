import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useParams } from "react-router-dom";
import { type PublicCertificate, STANDINGS, type Standing } from "#domain/certificates";
import { usePublic } from "#web/lib/use-public.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PublicResult } from "#web/ui/PublicResult.tsx";
import { CertificateFacts } from "./CertificateFacts.tsx";

const MEANINGS: Record<Standing, string> = {
  "awaiting-official":
    "The assessment passed our review. The organisation is not certified until IASME issues the " +
    "official certificate.",
  valid: "The official certificate has been issued, and is in date.",
  expired: "This certificate has passed its expiry date. Ask the organisation for a newer one.",
  revoked: "This certificate has been withdrawn. Do not rely on any copy of it.",
};

export default function VerifyPage(): ReactNode {
  const { token = "" } = useParams();
  const result = usePublic<PublicCertificate>(`/api/certificates/${encodeURIComponent(token)}`);
  return (
    <PublicResult result={result} refusedTitle="Certificate not found">
      {(certificate) => (
        <>
          <PageHeader title={`${certificate.level} certificate check`} />
          <Notice
            colour={STANDINGS[certificate.standing].colour}
            title={STANDINGS[certificate.standing].label}
          >
            {MEANINGS[certificate.standing]}
          </Notice>
          <Panel>
            <CertificateFacts certificate={certificate} />
          </Panel>
          <Text size="sm" c="dimmed">
            This is the record that {certificate.firmName} keeps as the certification body. Official
            certificates are issued by IASME, whose register has the final word.
          </Text>
        </>
      )}
    </PublicResult>
  );
}
