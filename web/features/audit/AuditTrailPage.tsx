import { Button, Group, Text } from "@mantine/core";
import { Download, RefreshCw, ScrollText, X } from "lucide-react";
import type { ReactNode } from "react";
import { AUDIT_FILTERS, inWords } from "#domain/audit";
import { formatDateTime } from "#domain/common";
import { download } from "#web/lib/http.ts";
import { useLive, useRead } from "#web/lib/use-live.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, useCountLimit } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { RowOpener } from "#web/ui/SidePanel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { AuditFilters } from "./AuditFilters.tsx";
import { AuditEntriesDocument, NewestAuditEntryDocument } from "./AuditTrailPage.generated.ts";
import { EntryPanel } from "./EntryPanel.tsx";
import type { EntryFragment } from "./entry.generated.ts";
import { OperationBadge, whoMade } from "./entry.tsx";
import { useAuditFilter, whereOf } from "./filters.ts";

const COLUMNS: Column<EntryFragment>[] = [
  { label: "What", cell: ({ id, entity }) => <RowOpener id={id}>{inWords(entity)}</RowOpener> },
  { label: "Operation", cell: (entry) => <OperationBadge entry={entry} /> },
  { label: "Who", cell: whoMade },
  { label: "Organisation", cell: ({ organisation }) => organisation?.name },
  { label: "When", cell: ({ created_at }) => formatDateTime(created_at) },
];

function ActiveFilters({ record }: { record: string | undefined }): ReactNode {
  const url = useUrlState();
  const clear = (): void => url.set(Object.fromEntries(AUDIT_FILTERS.map((name) => [name, ""])));
  return (
    <Group gap="xs" px="lg" pb="md">
      <Button variant="light" size="xs" leftSection={<X size={14} aria-hidden />} onClick={clear}>
        Remove filters
      </Button>
      {record && <Text size="sm">Showing the history of record {record}</Text>}
    </Group>
  );
}

export default function AuditTrailPage(): ReactNode {
  const filter = useAuditFilter();
  const where = whereOf(filter);
  const row = useOpenRow();
  const countLimit = useCountLimit();
  // Rows that moved while someone read them would be useless, so new ones are only offered.
  const result = useRead(AuditEntriesDocument, { where, countLimit, ...useUrlState().paging });
  const newest = useLive(NewestAuditEntryDocument, { where }).data?.audit_entry[0];
  const hasNewer = newest && result.data && newest.id !== result.data.newest[0]?.id;
  const isFiltered = Object.keys(filter).length > 0;
  const exportPath = `/api/audit-trail.xlsx?${new URLSearchParams(filter)}`;

  const buttons = (
    <Group gap="xs">
      {hasNewer && (
        <Button
          variant="light"
          leftSection={<RefreshCw size={16} aria-hidden />}
          onClick={result.retry}
        >
          Show new entries
        </Button>
      )}
      <TaskButton
        variant="default"
        leftSection={<Download size={16} aria-hidden />}
        run={() => download(exportPath, "Audit trail.xlsx")}
      >
        Export
      </TaskButton>
    </Group>
  );
  const empty = isFiltered ? (
    <NoMatches filters={AUDIT_FILTERS} />
  ) : (
    <EmptyState icon={ScrollText} title="No entries here" />
  );
  return (
    <Panel flush title="Audit trail" description="Who changed what, newest first." aside={buttons}>
      <AuditFilters filter={filter} />
      {isFiltered && <ActiveFilters record={filter.record} />}
      <Loaded result={result}>
        {({ audit_entry, audit_entry_aggregate }) => (
          <>
            <DataTable label="Audit entries" rows={audit_entry} columns={COLUMNS} empty={empty} />
            <Pager total={audit_entry_aggregate.aggregate?.count} countLimit={countLimit} />
          </>
        )}
      </Loaded>
      {row.id && <EntryPanel key={row.id} id={row.id} onClose={row.close} />}
    </Panel>
  );
}
