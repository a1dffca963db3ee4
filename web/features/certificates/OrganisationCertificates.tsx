import { Button, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Award } from "lucide-react";
import type { ReactNode } from "react";
import { CERTIFICATE_KEEPERS } from "#domain/certificates";
import { countOf } from "#domain/common";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import type { Loadable } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { CertificateRow } from "./CertificateRow.tsx";
import { AddCertificateButton } from "./ExternalCertificateButtons.tsx";
import { Notices } from "./Notices.tsx";
import classes from "./OrganisationCertificates.module.css";
import { type Certificates, useCertificates, useSeesCertificates } from "./use-certificates.ts";

interface Props {
  organisationId: string;
}

interface OutlookProps extends Props {
  projectId: number;
}

function CertificateList({ certificates }: { certificates: Certificates }): ReactNode {
  const { current, earlier } = certificates;
  const [showsEarlier, { toggle }] = useDisclosure();
  if (current.length + earlier.length === 0) {
    return <EmptyState level={3} icon={Award} title="No certificates yet" />;
  }
  return (
    <>
      <Rows>
        {[...current, ...(showsEarlier ? earlier : [])].map((each) => (
          <CertificateRow key={each.id} certificate={each} isCurrent={current.includes(each)} />
        ))}
      </Rows>
      <Stack className={classes.footer} gap="sm" p="lg" pt={4}>
        {earlier.length > 0 && (
          <Button
            variant="default"
            size="xs"
            w="fit-content"
            aria-expanded={showsEarlier}
            onClick={toggle}
          >
            {showsEarlier ? "Hide" : "Show"} {countOf(earlier.length, "earlier certificate")}
          </Button>
        )}
        <Notices certificates={certificates} />
      </Stack>
    </>
  );
}

function CertificatesPanel(props: Props & { result: Loadable<Certificates> }): ReactNode {
  const mayAdd = CERTIFICATE_KEEPERS.includes(useSession().role);
  return (
    <Panel
      title="Certificates"
      aside={mayAdd && <AddCertificateButton organisationId={props.organisationId} />}
      flush
    >
      <Loaded result={props.result}>{(data) => <CertificateList certificates={data} />}</Loaded>
    </Panel>
  );
}

function hasOneFromElsewhere({ current }: Certificates): boolean {
  return current.some((each) => each.project_id === null);
}

function AllCertificates({ organisationId }: Props): ReactNode {
  const result = useCertificates(organisationId);
  return <CertificatesPanel organisationId={organisationId} result={result} />;
}

/** An organisation's certificates from here and elsewhere, for the roles that may see them. */
export function OrganisationCertificates(props: Props): ReactNode {
  return useSeesCertificates() && <AllCertificates {...props} />;
}

function Outlook({ organisationId, projectId }: OutlookProps): ReactNode {
  const result = useCertificates(organisationId, projectId);
  const { data, error } = result;
  if (data ? hasOneFromElsewhere(data) : error) {
    return <CertificatesPanel organisationId={organisationId} result={result} />;
  }
  return data && <Notices certificates={data} />;
}

/** What an assessment's own page does not say: certificates from elsewhere, renewal and Plus. */
export function CertificationOutlook(props: OutlookProps): ReactNode {
  return useSeesCertificates() && <Outlook {...props} />;
}

/** The page of an organisation with no assessment here. Without a certificate it is `children`. */
export function CertifiedElsewhere(props: Props & { children: ReactNode }): ReactNode {
  const { organisationId, children } = props;
  const result = useCertificates(organisationId);
  const start = <StartProjectButton organisationId={organisationId} />;
  return (
    <Loaded result={result}>
      {(certificates) =>
        hasOneFromElsewhere(certificates) ? (
          <>
            <PageHeader
              title="Cyber Essentials"
              description="Certified by another certification body, with no assessment here yet."
              actions={start}
            />
            <CertificatesPanel organisationId={organisationId} result={result} />
          </>
        ) : (
          children
        )
      }
    </Loaded>
  );
}
