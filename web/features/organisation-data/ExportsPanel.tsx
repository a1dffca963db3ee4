import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime, formatFileSize } from "#domain/common";
import { EXPORT_DAYS, EXPORT_STATES, exportName, exportUrl } from "#domain/organisation-data";
import { download } from "#web/lib/http.ts";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  type ExportFragment,
  ExportsDocument,
  RequestOrganisationExportDocument,
} from "./ExportsPanel.generated.ts";
import { Working } from "./Working.tsx";

const DESCRIPTION =
  "A zip of the records and files that the organisation's own people can read, with no " +
  `passwords or keys. It can be downloaded for ${EXPORT_DAYS} days.`;

function Standing({ made }: { made: ExportFragment }): ReactNode {
  if (made.state === "packing") return <Working percent={made.progress} step="Packing" />;
  return <StatusBadge status={EXPORT_STATES[made.state]} />;
}

function DownloadButton({ made }: { made: ExportFragment }): ReactNode {
  return (
    <TaskButton
      size="xs"
      variant="default"
      run={() => download(exportUrl(made.id), exportName(made.created_at))}
    >
      Download ({formatFileSize(Number(made.size))})
    </TaskButton>
  );
}

function ExportList({
  rows,
  mayDownload,
}: {
  rows: ExportFragment[];
  mayDownload: boolean;
}): ReactNode {
  return (
    <DataTable
      label="Exports"
      rows={rows}
      empty={
        <Text size="sm" px="lg" pb="lg">
          No export has been made.
        </Text>
      }
      columns={[
        { label: "Asked for", cell: (made) => formatDateTime(made.created_at) },
        { label: "By", cell: (made) => made.requested_by_name },
        { label: "Status", cell: (made) => <Standing made={made} /> },
        { label: "Expires", cell: (made) => made.expires_at && formatDateTime(made.expires_at) },
        mayDownload && {
          label: "File",
          align: "end",
          cell: (made) => made.state === "ready" && <DownloadButton made={made} />,
        },
      ]}
    />
  );
}

export function ExportsPanel({ organisationId }: { organisationId: string }): ReactNode {
  const result = useLive(ExportsDocument, { organisationId });
  const request = useAction(RequestOrganisationExportDocument);
  const isThemselves = !useSession().impersonatorName;
  return (
    <Panel
      flush
      title="Export"
      description={isThemselves ? DESCRIPTION : "You cannot export while acting as someone else."}
      aside={
        isThemselves && <TaskButton run={() => request({ organisationId })}>Export data</TaskButton>
      }
    >
      <Loaded result={result}>
        {(data) => <ExportList rows={data.organisation_export} mayDownload={isThemselves} />}
      </Loaded>
    </Panel>
  );
}
