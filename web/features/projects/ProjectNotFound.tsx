import { FolderSearch } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { usePageTitle } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";

interface Props {
  action?: ReactNode;
  children?: ReactNode;
}

export function ProjectNotFound({ action, children }: Props): ReactNode {
  usePageTitle("No project found");
  return (
    <Panel>
      <EmptyState level={1} icon={FolderSearch} title="No project found" action={action}>
        {children ?? "The link may be wrong, or the project may not be open to you."}
      </EmptyState>
    </Panel>
  );
}
