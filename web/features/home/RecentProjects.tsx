import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { ProjectTable } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { RecentProjectsDocument } from "./RecentProjects.generated.ts";

export function RecentProjects(): ReactNode {
  const { group } = useSession();
  const result = useLive(RecentProjectsDocument, {});
  const empty = (
    <EmptyState level={3} icon={FolderOpen} title="No projects yet">
      A project appears here once an IT partner or an administrator has started it.
    </EmptyState>
  );
  return (
    <Panel title="Recent projects" flush>
      <Loaded result={result}>
        {({ project }) => (
          <ProjectTable projects={project} showOwner={group !== "customer"} empty={empty} />
        )}
      </Loaded>
    </Panel>
  );
}
