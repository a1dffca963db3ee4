import { Anchor, Text } from "@mantine/core";
import { Link2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDateTime } from "#domain/common";
import { projectPath } from "#domain/projects";
import { together, useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Pager } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { QualysLinkCountDocument, QualysLinksDocument } from "./connections.generated.ts";
import { type LinkDetails, describeScope } from "./connections.ts";

function describeProject({ project }: LinkDetails): ReactNode {
  return (
    <div>
      <Anchor component={Link} to={projectPath("platform", project, "/install")} size="sm" fw={600}>
        {project.organisation.name}
      </Anchor>
      <Text size="xs" c="dimmed">
        {project.name}
      </Text>
    </div>
  );
}

function describeSync({ synced_at, latest_scan }: LinkDetails): ReactNode {
  return (
    <div>
      {synced_at ? formatDateTime(synced_at) : "Never"}
      <UserText size="xs" c="red.9">
        {latest_scan?.failure}
      </UserText>
    </div>
  );
}

const COLUMNS: Column<LinkDetails>[] = [
  { label: "Project", cell: describeProject },
  { label: "Hosts", cell: (link) => <UserText>{describeScope(link)}</UserText> },
  { label: "Last synced", cell: describeSync },
];

const NONE = (
  <EmptyState level={3} icon={Link2} title="No project is linked">
    To link an internal scanning project, open its Install tab.
  </EmptyState>
);

export function LinkedProjects(): ReactNode {
  const result = together(
    useLive(QualysLinksDocument, { where: {}, ...useUrlState().paging }),
    useLive(QualysLinkCountDocument, {}),
  );
  return (
    <Panel flush title="Linked projects">
      <Loaded result={result}>
        {({ qualys_link: rows, qualys_link_aggregate: { aggregate } }) => (
          <>
            <DataTable label="Linked projects" rows={rows} columns={COLUMNS} empty={NONE} />
            <Pager total={aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
