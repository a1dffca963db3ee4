import { Button, Group } from "@mantine/core";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { STANDINGS, detailsOf, standingOf, verifyPath } from "#domain/certificates";
import { dayOf } from "#domain/common";
import { DownloadButton } from "#web/features/files/index.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { CertificateFacts } from "./CertificateFacts.tsx";
import type { CertificateFragment } from "./CertificatePanel.generated.ts";

export function CertificatePanel({ certificate }: { certificate: CertificateFragment }): ReactNode {
  const { public_token: token, legal_name: legalName, reference } = certificate;
  // Only a certificate issued elsewhere lacks these, and it belongs to no project.
  if (!token || !legalName || !reference) return null;
  const standing = standingOf(certificate, dayOf(new Date()));
  const publicPath = verifyPath(token);
  return (
    <Panel title="Certificate" aside={<StatusBadge status={STANDINGS[standing]} />}>
      <CertificateFacts
        certificate={detailsOf({ ...certificate, legal_name: legalName, reference })}
      />
      <Group gap="xs">
        <DownloadButton variant="filled" file={certificate.file}>
          Download certificate
        </DownloadButton>
        <Button
          component="a"
          href={publicPath}
          target="_blank"
          variant="default"
          leftSection={<ExternalLink size={16} aria-hidden />}
        >
          Open public page
        </Button>
        <CopyButton text={location.origin + publicPath}>Copy link</CopyButton>
      </Group>
    </Panel>
  );
}
