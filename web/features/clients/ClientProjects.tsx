import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { ProjectTable } from "#web/features/projects/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Pager } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ClientProjectsDocument } from "./ClientProjects.generated.ts";

export function ClientProjects({ id }: { id: string }): ReactNode {
  const result = useLive(ClientProjectsDocument, { id, ...useUrlState().paging });
  return (
    <Panel title="Projects" flush>
      <Loaded result={result}>
        {({ organisation_by_pk: client }) => (
          <>
            <ProjectTable
              projects={client?.projects ?? []}
              empty={<EmptyState level={3} icon={FolderOpen} title="No projects yet" />}
            />
            <Pager total={client?.projects_aggregate.aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
