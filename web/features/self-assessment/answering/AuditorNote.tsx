import type { ReactNode } from "react";
import { QUESTION_STATUSES } from "#domain/self-assessment";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import type { Entry } from "../workspace.ts";

export function AuditorNote({ mark }: { mark: Entry["mark"] }): ReactNode {
  if (!mark?.auditor_notes.trim()) return null;
  return (
    <Notice
      colour={QUESTION_STATUSES[mark.status].colour}
      title={`Auditor's note, round ${mark.round}`}
    >
      <UserText>{mark.auditor_notes}</UserText>
    </Notice>
  );
}
