import { Anchor, Table } from "@mantine/core";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { changesOf, inWords } from "#domain/audit";
import { formatDateTime } from "#domain/common";
import { useRead } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { SidePanel } from "#web/ui/SidePanel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { AuditEntryDocument, type AuditEntryQuery } from "./EntryPanel.generated.ts";
import { OperationBadge, whoMade } from "./entry.tsx";

type Entry = NonNullable<AuditEntryQuery["entry"]>;

function Changes({ entry: { old_values, new_values } }: { entry: Entry }): ReactNode {
  if (!old_values && !new_values) {
    return <Notice colour="grey">The values were erased. The record's history says why.</Notice>;
  }
  const value = (text: string): ReactNode => (
    <Table.Td>
      {text ? <UserText>{text}</UserText> : <UserText c="dimmed">Empty</UserText>}
    </Table.Td>
  );
  return (
    <Table aria-label="Values" layout="fixed" withTableBorder style={{ verticalAlign: "top" }}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="32%">Field</Table.Th>
          {old_values && <Table.Th>Before</Table.Th>}
          {new_values && <Table.Th>After</Table.Th>}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {changesOf(old_values, new_values).map(({ field, before, after }) => (
          <Table.Tr key={field}>
            <Table.Th scope="row" fw={500}>
              {field}
            </Table.Th>
            {old_values && value(before)}
            {new_values && value(after)}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Details({ entry }: { entry: Entry }): ReactNode {
  const history = new URLSearchParams({ what: entry.entity, record: entry.entity_id });
  return (
    <>
      <Facts
        facts={[
          { label: "What", value: inWords(entry.entity) },
          { label: "Operation", value: <OperationBadge entry={entry} /> },
          { label: "Who", value: whoMade(entry) },
          { label: "Role", value: entry.actor_role && inWords(entry.actor_role) },
          { label: "When", value: formatDateTime(entry.created_at) },
          { label: "Organisation", value: entry.organisation?.name },
          { label: "Action or job", value: entry.cause && inWords(entry.cause) },
          { label: "Record", value: entry.entity_id, wide: true },
          { label: "Entry", value: entry.id, wide: true },
        ]}
      />
      <Changes entry={entry} />
      <Anchor component={Link} to={`?${history}`} size="sm" fw={600}>
        Show this record's history
      </Anchor>
    </>
  );
}

export function EntryPanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const result = useRead(AuditEntryDocument, { id });
  return (
    <SidePanel title="Audit entry" onClose={onClose}>
      <Loaded result={result}>
        {({ entry }) =>
          entry ? <Details entry={entry} /> : <EmptyState icon={SearchX} title="No such entry" />
        }
      </Loaded>
    </SidePanel>
  );
}
