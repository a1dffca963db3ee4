import type { ReactNode } from "react";
import { unfinishedReplies } from "#domain/question-sets";
import { hasChanged } from "#domain/self-assessment";
import { Steps } from "#web/ui/Steps.tsx";
import { unconfirmedSections } from "../renewal/standing.ts";
import { type Workspace, returnedEntries, useWorkspace } from "../workspace.ts";

const STEPS = ["Questions", "Board signature", "Auditor's review", "Outcome"];

/** How many steps are behind it. Undefined once it has ended without a certificate. */
function stepsDone(workspace: Workspace): number | undefined {
  const { state, entries, paperwork } = workspace;
  if (state.stage === "certification") return STEPS.length;
  if (state.stage === "marking") return 2;
  if (state.stage !== "in-progress") return undefined;
  if (paperwork.unused[0]?.voided_at === null) return 2;
  const isAnswering =
    unfinishedReplies(entries).length > 0 ||
    unconfirmedSections(workspace).length > 0 ||
    !returnedEntries(workspace).every(hasChanged);
  return isAnswering ? 0 : 1;
}

export function StepTracker(): ReactNode {
  const done = stepsDone(useWorkspace());
  return done !== undefined && <Steps steps={STEPS} done={done} />;
}
