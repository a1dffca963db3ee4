import { dayOf } from "#domain/common";
import { projectPath } from "#domain/projects";
import { type AssessmentState, type Move, type Stage, moveProblem } from "#domain/self-assessment";
import type { SessionUser } from "#web/lib/session.ts";
import type { AssessmentSummarySubscription } from "./summary.generated.ts";

type Project = NonNullable<AssessmentSummarySubscription["project_by_pk"]>;

/** What every role that can see an assessment knows about it. */
export interface Summary {
  project: Project;
  assessment: NonNullable<Project["self_assessment"]>;
  state: AssessmentState;
  /** Whether to offer a move. The server asks the same rule. */
  may: (move: Move) => boolean;
  /** The address of one of its pages, for this user. */
  pathTo: (page?: string) => string;
}

export function summarise(
  project: Project | null,
  user: SessionUser,
  isBeingCorrected = false,
): Summary | undefined {
  if (!project?.self_assessment || !project.expires_on) return undefined;
  const state: AssessmentState = {
    stage: project.stage_id as Stage,
    auditorId: project.audited_by,
    expiresOn: project.expires_on,
    resubmitBy: project.self_assessment.resubmit_by,
    hasCertificate: project.standing.length > 0,
    isBeingCorrected,
  };
  const today = dayOf(new Date());
  return {
    project,
    assessment: project.self_assessment,
    state,
    may: (move) => moveProblem(move, state, user, today) === undefined,
    pathTo: (page) => projectPath(user.group, project, page),
  };
}
