import { CircleCheck, ListTodo } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { useRead } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ToDoSourcesDocument } from "./to-do.generated.ts";

/** An empty list means little where nothing could have filled it. */
export function NothingToDo({ organisationId }: { organisationId: string }): ReactNode {
  const { group, orgId } = useSession();
  const result = useRead(ToDoSourcesDocument, { organisationId });
  const isPartnersOwn = group === "partner" && organisationId === orgId;
  const hint = isPartnersOwn && " For a client's list, choose the client above.";
  return (
    <Panel>
      <Loaded result={result}>
        {({ scans, scores, marked, courses }) =>
          [scans, scores, marked, courses].some((rows) => rows.length > 0) ? (
            <EmptyState icon={CircleCheck} title="Nothing to do">
              No returned question, finding, roadmap step or course is open. New ones appear here as
              they arise.{hint}
            </EmptyState>
          ) : (
            <EmptyState icon={ListTodo} title="Nothing feeds this list yet">
              It fills from marked assessments, scans, penetration tests and training, and there has
              been none of these so far.{hint}
            </EmptyState>
          )
        }
      </Loaded>
    </Panel>
  );
}
