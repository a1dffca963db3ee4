import { Anchor, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDate } from "#domain/common";
import { VERDICTS } from "#domain/self-assessment";
import { CertificatePanel, CertificationOutlook } from "#web/features/certificates/index.ts";
import { DownloadButton } from "#web/features/files/index.ts";
import { TaskList } from "#web/features/question-sets/index.ts";
import { useFlag } from "#web/lib/session.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { AssessmentHeader } from "../AssessmentHeader.tsx";
import { MarkedAnswers } from "../answering/MarkedAnswers.tsx";
import { FlagCount } from "../flags/FlagCount.tsx";
import { FlagSummary } from "../flags/FlagSummary.tsx";
import { RenewalCounts } from "../renewal/LastYear.tsx";
import { RenewalOffer, RenewalPanel } from "../renewal/RenewalPanel.tsx";
import { sectionStatus } from "../renewal/standing.ts";
import { returnedEntries, useWorkspace } from "../workspace.ts";
import { NextStep } from "./NextStep.tsx";
import { StandingPanel } from "./StandingPanel.tsx";
import { StepTracker } from "./StepTracker.tsx";

function Sections(): ReactNode {
  const workspace = useWorkspace();
  const { sections, pathTo } = workspace;
  const places = sections.map((section) => ({
    ...section,
    to: pathTo(`/${section.slug}`),
    status: sectionStatus(workspace, section),
    note: (
      <>
        <RenewalCounts entries={section.entries} />
        <FlagCount entries={section.entries} />
      </>
    ),
  }));
  return <TaskList title="Sections" places={places} />;
}

function MarkingReports(): ReactNode {
  const { submissions } = useWorkspace().paperwork;
  if (!submissions.some(({ verdict }) => verdict)) return null;
  return (
    <Panel title="Marking reports" flush>
      <Rows>
        {submissions.map(
          ({ id, round, verdict, submitted_at, report_file }) =>
            verdict && (
              <Stack key={id} component="li" gap="xs" align="flex-start">
                <Text size="sm" fw={600}>
                  Round {round}, sent {formatDate(submitted_at)}
                </Text>
                <StatusBadge status={VERDICTS[verdict]} />
                <DownloadButton size="xs" file={report_file}>
                  Download report {round}
                </DownloadButton>
              </Stack>
            ),
        )}
      </Rows>
    </Panel>
  );
}

function SampleSetLink(): ReactNode {
  const { pathTo } = useWorkspace();
  return (
    <Panel title="Going on to Plus?" description="Its audit tests a sample of your devices.">
      <Anchor component={Link} to={pathTo("/upload-sample-set")} size="sm">
        See or upload your sample set
      </Anchor>
    </Panel>
  );
}

export default function OverviewPage(): ReactNode {
  const workspace = useWorkspace();
  const hasTracker = useFlag("new-ce-and-cep-ui");
  const returned = returnedEntries(workspace);
  const aside = (
    <>
      <StandingPanel summary={workspace} />
      <MarkingReports />
      <SampleSetLink />
    </>
  );
  return (
    <>
      <AssessmentHeader summary={workspace} page="Overview" />
      <Columns aside={aside}>
        {hasTracker && <StepTracker />}
        <RenewalOffer>{(isOffered) => <NextStep isSecondary={isOffered} />}</RenewalOffer>
        <RenewalPanel />
        {workspace.certificate && <CertificatePanel certificate={workspace.certificate} />}
        {returned.length > 0 && (
          <Panel title="Sent back by the auditor" flush>
            <MarkedAnswers entries={returned} />
          </Panel>
        )}
        <FlagSummary />
        <CertificationOutlook
          organisationId={workspace.project.organisation_id}
          projectId={workspace.project.id}
        />
        <Sections />
      </Columns>
    </>
  );
}
