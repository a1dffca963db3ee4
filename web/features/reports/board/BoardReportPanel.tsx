import { Button, Divider, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { type Month, monthOf } from "#domain/board-report";
import { together, useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import {
  type BoardReportRowFragment,
  BoardReportSettingDocument,
  BoardReportsDocument,
} from "./BoardReportPanel.generated.ts";
import { BoardReportRow } from "./BoardReportRow.tsx";
import { MonthlySwitch } from "./MonthlySwitch.tsx";
import { RequestDialog } from "./RequestDialog.tsx";

const TITLE = "Board report";
const DESCRIPTION = "A month's security for directors, and what they should ask for.";

function OrganisationPanel({ organisationId }: { organisationId: string }): ReactNode {
  const [isAsking, dialog] = useDisclosure();
  const [asked, setAsked] = useState<Month>();
  const result = together(
    useLive(BoardReportsDocument, { organisationId }),
    useLive(BoardReportSettingDocument, { organisationId }),
  );
  // The others are in the list below.
  const isShown = ({ state, month }: BoardReportRowFragment, index: number): boolean =>
    index === 0 || state !== "drawn" || monthOf(month) === asked;
  const button = (
    <Button variant="default" onClick={dialog.open}>
      Make a board report
    </Button>
  );
  return (
    <Panel title={TITLE} description={DESCRIPTION} aside={button}>
      <Loaded result={result}>
        {({ board_report: reports, board_report_setting: [setting] }) => (
          <>
            {reports.length === 0 && <Text size="sm">None has been made yet.</Text>}
            {reports.filter(isShown).map((report) => (
              <BoardReportRow key={report.id} report={report} />
            ))}
            <Divider />
            <MonthlySwitch
              organisationId={organisationId}
              isMonthly={setting?.is_monthly ?? true}
            />
          </>
        )}
      </Loaded>
      {isAsking && (
        <RequestDialog organisationId={organisationId} onAsked={setAsked} onClose={dialog.close} />
      )}
    </Panel>
  );
}

/** `organisationId` is empty while the page lists every organisation's reports. */
export function BoardReportPanel({ organisationId }: { organisationId: string }): ReactNode {
  if (organisationId) {
    return <OrganisationPanel key={organisationId} organisationId={organisationId} />;
  }
  return (
    <Panel
      title={TITLE}
      description="Choose an organisation below to make its board report, or to turn its monthly one on or off."
    />
  );
}
