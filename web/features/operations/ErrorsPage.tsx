import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, formatDateTime } from "#domain/common";
import { FAULT_SOURCES, type Fault } from "#domain/operations";
import { together, useLive } from "#web/lib/use-live.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { FilterSelect, NoMatches, Pager, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { RowOpener } from "#web/ui/SidePanel.tsx";
import { ErrorPanel } from "./ErrorPanel.tsx";
import {
  TrackedErrorCountDocument,
  TrackedErrorsDocument,
  type TrackedErrorsSubscription,
} from "./ErrorsPage.generated.ts";

const FILTERS = ["search", "source", "status"];
const SOURCES = Object.entries(FAULT_SOURCES).map(([value, label]) => ({ value, label }));

const COLUMNS: Column<TrackedErrorsSubscription["error_tracking"][number]>[] = [
  { label: "Error", cell: ({ id, message }) => <RowOpener id={id}>{message}</RowOpener> },
  { label: "Source", cell: ({ source }) => FAULT_SOURCES[source as Fault["source"]] },
  { label: "Last seen", cell: ({ last_seen_at }) => formatDateTime(last_seen_at) },
  { label: "Times", align: "end", cell: ({ occurrences }) => formatCount(occurrences) },
];

export default function ErrorsPage(): ReactNode {
  const url = useUrlState();
  const row = useOpenRow();
  const source = url.oneOf("source", Object.keys(FAULT_SOURCES));
  const where = {
    message: { _ilike: containing(url.get("search")) },
    resolved_at: { _is_null: url.get("status") !== "resolved" },
    ...(source && { source: { _eq: source } }),
  };
  const result = together(
    useLive(TrackedErrorsDocument, { where, ...url.paging }),
    useLive(TrackedErrorCountDocument, { where }),
  );
  const empty = FILTERS.some(url.get) ? (
    <NoMatches filters={FILTERS} />
  ) : (
    <EmptyState level={3} icon={CircleCheck} title="No open errors" />
  );
  return (
    <Panel
      flush
      title="Tracked errors"
      description="Faults on the server, in jobs and in users' browsers, grouped by their message."
    >
      <Toolbar>
        <SearchBox label="Search errors" />
        <FilterSelect name="source" label="Source" all="All sources" options={SOURCES} />
        <FilterSelect
          name="status"
          label="Status"
          all="Open"
          options={[{ value: "resolved", label: "Resolved" }]}
        />
      </Toolbar>
      <Loaded result={result}>
        {({ error_tracking, error_tracking_aggregate }) => (
          <>
            <DataTable label="Errors" rows={error_tracking} columns={COLUMNS} empty={empty} />
            <Pager total={error_tracking_aggregate.aggregate?.count} />
          </>
        )}
      </Loaded>
      {row.id && <ErrorPanel key={row.id} id={row.id} onClose={row.close} />}
    </Panel>
  );
}
