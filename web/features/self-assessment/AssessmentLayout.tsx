import type { ReactNode } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import { RESULT_READERS } from "#domain/tenancy";
import { CertifiedElsewhere } from "#web/features/certificates/index.ts";
import { ChooseOwner, ProjectNotFound, StartProjectButton } from "#web/features/projects/index.ts";
import { useChosenOrganisationId, useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { toProjectId } from "#web/lib/use-url-state.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { AssessmentHeader } from "./AssessmentHeader.tsx";
import { LatestAssessmentDocument } from "./AssessmentLayout.generated.ts";
import { WorkspaceOutlet } from "./WorkspaceOutlet.tsx";
import { StandingPanel } from "./overview/StandingPanel.tsx";
import { AssessmentSummaryDocument } from "./summary.generated.ts";
import { type Summary, summarise } from "./summary.ts";

function WithoutAnswers({ summary }: { summary: Summary }): ReactNode {
  return (
    <>
      <AssessmentHeader summary={summary} page="Overview" />
      <Columns aside={null}>
        <StandingPanel summary={summary} />
        <Notice colour="grey">Your role can assign this work, but cannot read its answers.</Notice>
      </Columns>
    </>
  );
}

function Assessment({ id }: { id: number }): ReactNode {
  const user = useSession();
  const chosenId = useChosenOrganisationId();
  return (
    <Loaded result={useLive(AssessmentSummaryDocument, { id })}>
      {({ project_by_pk: project }) => {
        const summary = summarise(project, user);
        if (!summary) return <ProjectNotFound />;
        const { organisation_id: ownerId } = summary.project;
        if (user.group === "partner" && ownerId !== chosenId) return <ChooseOwner id={ownerId} />;
        const View = RESULT_READERS.includes(user.role) ? WorkspaceOutlet : WithoutAnswers;
        return <View summary={summary} />;
      }}
    </Loaded>
  );
}

function Latest({ organisationId }: { organisationId: string }): ReactNode {
  const isPartner = useSession().group === "partner";
  return (
    <Loaded result={useLive(LatestAssessmentDocument, { organisationId })}>
      {({ project: [latest] }) =>
        latest ? (
          <Assessment key={latest.id} id={latest.id} />
        ) : (
          <CertifiedElsewhere organisationId={organisationId}>
            <ProjectNotFound action={<StartProjectButton organisationId={organisationId} />}>
              This organisation has no Cyber Essentials assessment yet.
              {!isPartner && " Ask your IT partner to start one."}
            </ProjectNotFound>
          </CertifiedElsewhere>
        )
      }
    </Loaded>
  );
}

/** Finds the assessment that the address means: the one that it names, or else the latest. */
export default function AssessmentLayout(): ReactNode {
  const inPath = useParams().id;
  const [parameters] = useSearchParams();
  const organisationId = useChosenOrganisationId();
  const named = inPath ?? parameters.get("id");
  if (named === null) return <Latest key={organisationId} organisationId={organisationId} />;
  return <Assessment key={named} id={toProjectId(named)} />;
}
