import { Button, Group } from "@mantine/core";
import { Plug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { qualysPlatformOf } from "#domain/qualys";
import { useLive } from "#web/lib/use-live.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { ConnectionDialog, RemoveConnectionDialog } from "./ConnectionDialog.tsx";
import { LinkedProjects } from "./LinkedProjects.tsx";
import { QualysConnectionsDocument } from "./connections.generated.ts";
import type { Connection } from "./connections.ts";

type Change =
  { verb: "Add"; connection?: undefined } | { verb: "Edit" | "Remove"; connection: Connection };

function columns(onChoose: (change: Change) => void): Column<Connection>[] {
  const buttons = (connection: Connection): ReactNode => (
    <Group gap="xs" justify="flex-end" wrap="nowrap">
      {(["Edit", "Remove"] as const).map((verb) => (
        <Button
          key={verb}
          size="xs"
          variant="default"
          aria-label={`${verb} ${connection.name}`}
          onClick={() => onChoose({ verb, connection })}
        >
          {verb}
        </Button>
      ))}
    </Group>
  );
  return [
    { label: "Name", cell: ({ name }) => <UserText fw={600}>{name}</UserText> },
    { label: "Platform", cell: ({ url }) => <UserText>{qualysPlatformOf(url) ?? url}</UserText> },
    { label: "Username", cell: ({ username }) => <UserText>{username}</UserText> },
    { label: "Actions", align: "end", cell: buttons },
  ];
}

const NONE = (
  <EmptyState level={3} icon={Plug} title="Qualys is not connected">
    Internal scanning works without it, through the collector.
  </EmptyState>
);

export default function ConnectionsPage(): ReactNode {
  const [change, setChange] = useState<Change>();
  const close = (): void => setChange(undefined);
  return (
    <>
      <Panel
        flush
        title="Qualys connections"
        description="One subscription can serve many clients. Each project gets only the hosts of the tag or asset group that you give it."
        aside={<Button onClick={() => setChange({ verb: "Add" })}>Add connection</Button>}
      >
        <Loaded result={useLive(QualysConnectionsDocument, {})}>
          {({ qualys_connection: rows }) => (
            <DataTable label="Connections" rows={rows} columns={columns(setChange)} empty={NONE} />
          )}
        </Loaded>
      </Panel>
      <LinkedProjects />
      {change?.verb === "Remove" ? (
        <RemoveConnectionDialog connection={change.connection} onClose={close} />
      ) : (
        change && <ConnectionDialog connection={change.connection} onClose={close} />
      )}
    </>
  );
}
