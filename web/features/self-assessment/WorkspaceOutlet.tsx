import type { ReactNode } from "react";
import { Outlet } from "react-router-dom";
import { ProjectNotFound } from "#web/features/projects/index.ts";
import { StuckAnswers, useQuestionnaire } from "#web/features/question-sets/index.ts";
import { useRenewal } from "#web/features/renewal/index.ts";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { AnswerFlagsDocument } from "./flags/shown-flags.generated.ts";
import { shownFlags } from "./flags/shown-flags.ts";
import { type Summary, summarise } from "./summary.ts";
import { AnswersDocument, AssessmentRecordsDocument } from "./workspace.generated.ts";
import { type Workspace, pageOf, withMarks } from "./workspace.ts";

/** Loads an assessment once for all of its pages, and keeps saving as the user moves among them. */
export function WorkspaceOutlet({ summary }: { summary: Summary }): ReactNode {
  const user = useSession();
  const projectId = summary.project.id;
  const answers = useQuestionnaire({
    projectId,
    setId: summary.assessment.scheme.id,
    rows: useLive(AnswersDocument, { projectId }),
    extend: withMarks,
  });
  const beside = together(
    useLive(AssessmentRecordsDocument, { projectId }),
    useLive(AnswerFlagsDocument, { projectId }),
  );
  const loaded = together(together(answers, beside), useRenewal(projectId));
  return (
    <Loaded result={loaded}>
      {({ records, renewal, ce_answer_flag: storedFlags, ...questionnaire }) => {
        const paperwork = records?.self_assessment;
        const isBeingCorrected = Boolean(paperwork?.submissions[0]?.reopened_at);
        const fullSummary = summarise(summary.project, user, isBeingCorrected);
        if (!paperwork || !fullSummary) return <ProjectNotFound />;

        const workspace: Workspace = {
          ...fullSummary,
          ...questionnaire,
          certificate: records.certificates[0],
          flags: shownFlags(storedFlags, questionnaire.entries, fullSummary.state.stage),
          closingReason: records.closing[0]?.reason ?? undefined,
          renewal,
          paperwork,
        };
        return (
          <>
            <StuckAnswers questionnaire={questionnaire} pageOf={pageOf} pathTo={summary.pathTo} />
            <Outlet context={workspace} />
          </>
        );
      }}
    </Loaded>
  );
}
