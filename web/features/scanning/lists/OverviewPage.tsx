import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import {
  SCANNING_TYPES,
  STAFF_SCANNING_PATH,
  type ScanningKind,
  projectPath,
} from "#domain/projects";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { GetScanningButton } from "../GetScanningButton.tsx";
import { SeverityBars } from "../SeverityBars.tsx";
import { UrgentCounts } from "../dashboard/UrgentCounts.tsx";
import { trustedSummary } from "../dashboard/standing.ts";
import { KINDS, serviceName, useOfferedKinds } from "../kinds.ts";
import classes from "../scanning.module.css";
import { LastScan } from "./LastScan.tsx";
import {
  ScanningOverviewDocument,
  type ScanningOverviewSubscription,
} from "./OverviewPage.generated.ts";
import { ProjectList } from "./ProjectList.tsx";

type Project = ScanningOverviewSubscription["project"][number];

function KindIcon({ kind }: { kind: ScanningKind }): ReactNode {
  const { icon: Icon } = KINDS[kind];
  return <Icon size={22} color="var(--brand)" aria-hidden />;
}

function ProjectCard({ kind, project }: { kind: ScanningKind; project: Project }): ReactNode {
  const { group } = useSession();
  const summary = trustedSummary(project);
  const listPath = projectPath(group, project, "/findings");
  return (
    <Panel
      title={project.name}
      description={serviceName(kind) !== project.name && serviceName(kind)}
      aside={<KindIcon kind={kind} />}
    >
      <Group gap={6}>
        {project.lastSuccess.length > 0 && (
          <Text size="sm" c="dimmed">
            Last scanned
          </Text>
        )}
        <LastScan standing={project} />
      </Group>
      {summary ? (
        <>
          <UrgentCounts summary={summary} listPath={listPath} />
          <SeverityBars counts={summary} listPath={listPath} />
        </>
      ) : (
        <Text size="sm">{KINDS[kind].purpose}</Text>
      )}
      <Button
        component={Link}
        to={projectPath(group, project)}
        variant="default"
        aria-label={`Open dashboard: ${project.name}`}
      >
        Open dashboard
      </Button>
    </Panel>
  );
}

function OfferCard({ kind }: { kind: ScanningKind }): ReactNode {
  return (
    <Panel title={serviceName(kind)} description="Not set up" aside={<KindIcon kind={kind} />}>
      <Text size="sm">{KINDS[kind].purpose}</Text>
      <GetScanningButton kind={kind} />
    </Panel>
  );
}

function Cards({ organisationId }: { organisationId: string }): ReactNode {
  const kinds = useOfferedKinds();
  const types = kinds.map((kind) => SCANNING_TYPES[kind]);
  return (
    <Loaded result={useLive(ScanningOverviewDocument, { organisationId, types })}>
      {({ project: projects }) => (
        <div className={classes.cards}>
          {kinds.flatMap((kind) => {
            const held = projects.filter((each) => each.project_type_id === SCANNING_TYPES[kind]);
            if (held.length === 0) return <OfferCard key={kind} kind={kind} />;
            return held.map((each) => <ProjectCard key={each.id} kind={kind} project={each} />);
          })}
        </div>
      )}
    </Loaded>
  );
}

/** One organisation's kinds of scanning. A partner that has chosen no client sees them all first. */
export default function OverviewPage(): ReactNode {
  const { group, orgId } = useSession();
  const organisationId = useChosenOrganisationId();
  const isPartner = group === "partner";
  const showsClients = isPartner && organisationId === orgId;
  const allClients = (
    <Button component={Link} to={STAFF_SCANNING_PATH} variant="default">
      All clients
    </Button>
  );
  return (
    <>
      <PageHeader
        title="Vulnerability scanning"
        description="What the latest scans found, and what to fix first."
        actions={isPartner && !showsClients && allClients}
      />
      {showsClients && (
        <>
          <Panel title="All clients" description="Open findings, worst first." flush>
            <ProjectList />
          </Panel>
          <Text fw={600}>For your own organisation</Text>
        </>
      )}
      <Cards organisationId={organisationId} />
    </>
  );
}
