import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { BOARD_REPORT_READERS } from "#domain/board-report";
import { REPORT_KINDS, REPORT_UPLOADERS } from "#domain/reports";
import { useSession } from "#web/lib/session.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { FilterSelect, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { ReportList } from "./ReportList.tsx";
import { UploadReportDialog } from "./UploadReportDialog.tsx";
import { BoardReportPanel } from "./board/BoardReportPanel.tsx";
import { OrganisationSelect, useProjectOptions } from "./choices.tsx";
import { useListedOrganisationId } from "./filters.ts";

const KINDS = Object.entries(REPORT_KINDS).map(([value, label]) => ({ value, label }));

export default function ReportsPage(): ReactNode {
  const { role, group } = useSession();
  const url = useUrlState();
  const organisationId = useListedOrganisationId();
  const projects = useProjectOptions(organisationId);
  const [isUploading, dialog] = useDisclosure();
  const uploadButton = (
    <Button leftSection={<Upload size={16} aria-hidden />} onClick={dialog.open}>
      Upload a report
    </Button>
  );
  return (
    <>
      <PageHeader
        title="Reports"
        description="Certificates, marking, audit and board reports, and uploaded documents."
        actions={REPORT_UPLOADERS.includes(role) && uploadButton}
      />
      {BOARD_REPORT_READERS.includes(role) && <BoardReportPanel organisationId={organisationId} />}
      <Panel flush>
        <Toolbar>
          <SearchBox label="Search reports" />
          {group !== "customer" && (
            <OrganisationSelect
              aria-label="Filter by organisation"
              none="All organisations"
              w={{ base: "100%", sm: 240 }}
              value={organisationId}
              onChange={(org) => url.set({ org, project: "" })}
            />
          )}
          {projects.length > 0 && (
            <FilterSelect
              name="project"
              label="Filter by project"
              all="All projects"
              options={projects}
            />
          )}
          <FilterSelect name="kind" label="Filter by kind" all="All kinds" options={KINDS} />
        </Toolbar>
        <ReportList />
      </Panel>
      {isUploading && <UploadReportDialog organisationId={organisationId} onClose={dialog.close} />}
    </>
  );
}
