import type { ReactNode } from "react";
import type { DisplayStatus } from "#domain/common";
import { isBlank } from "#domain/question-sets";
import { QUESTION_STATUSES, STATUSES, questionStatus } from "#domain/self-assessment";
import { AnswerList } from "#web/features/question-sets/index.ts";
import { AnswerFlags } from "../flags/AnswerFlags.tsx";
import { RenewalBadges } from "../renewal/LastYear.tsx";
import { type Entry, pageOf, useWorkspace } from "../workspace.ts";
import { AuditorNote } from "./AuditorNote.tsx";

/** An open answer that is complete has not been sent yet, so it must not read "Submitted". */
function statusOf(entry: Entry, round: number): DisplayStatus | undefined {
  const status = questionStatus(entry, round);
  if (status === "submitted" && entry.editable) return { label: "Answered", colour: "green" };
  if (status !== "not-started") return QUESTION_STATUSES[status];
  if (!isBlank(entry)) return STATUSES.inProgress;
  return entry.question.optional ? undefined : STATUSES.notStarted;
}

interface Props {
  entries: Entry[];
  /** Whether a change leads back to the check-your-answers page. */
  returnHere?: boolean;
}

export function MarkedAnswers(props: Props): ReactNode {
  const { assessment, may, pathTo } = useWorkspace();
  return (
    <AnswerList
      {...props}
      statusOf={(entry) => statusOf(entry, assessment.round)}
      changeAt={may("answer") ? (entry) => pathTo(pageOf(entry)) : undefined}
      below={(entry) => (
        <>
          <RenewalBadges entry={entry} />
          <AuditorNote mark={entry.mark} />
          <AnswerFlags entry={entry} />
        </>
      )}
    />
  );
}
