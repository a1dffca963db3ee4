import { ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime, formatTime } from "#domain/common";
import { together, useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Pager } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { ImpersonationCountDocument, ImpersonationsDocument } from "./AccessHistory.generated.ts";

export function AccessHistory({ organisationId: id }: { organisationId: string }): ReactNode {
  const result = together(
    useLive(ImpersonationsDocument, { id, ...useUrlState().paging }),
    useLive(ImpersonationCountDocument, { id }),
  );
  return (
    <Panel
      flush
      title="Access history"
      description="Each time that a partner or the firm has used the portal as one of these users."
    >
      <Loaded result={result}>
        {({ impersonation: grants, impersonation_aggregate: { aggregate } }) => (
          <>
            <DataTable
              label="Access history"
              rows={grants}
              empty={<EmptyState level={3} icon={ShieldCheck} title="Nobody has done so" />}
              columns={[
                {
                  label: "Who",
                  cell: (row) => (
                    <div>
                      <UserText fw={600}>{row.impersonator_name}</UserText>
                      <UserText c="dimmed">{row.impersonator_organisation_name}</UserText>
                    </div>
                  ),
                },
                { label: "Acted as", cell: (row) => row.user_name },
                { label: "From", cell: (row) => formatDateTime(row.started_at) },
                { label: "Until", cell: (row) => formatTime(row.ends_at) },
                { label: "Reason", cell: (row) => <UserText maw={360}>{row.reason}</UserText> },
              ]}
            />
            <Pager total={aggregate?.count} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
