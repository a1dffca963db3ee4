import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Panel } from "#web/ui/Panel.tsx";

export function NotSubmitted(): ReactNode {
  return (
    <Panel>
      <EmptyState icon={Hourglass} title="Nothing has been submitted yet">
        The answers appear here once the customer sends them for marking.
      </EmptyState>
    </Panel>
  );
}
