import { Group, Loader, Text } from "@mantine/core";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { monthName, monthOf } from "#domain/board-report";
import { formatDate } from "#domain/common";
import { DownloadButton } from "#web/features/files/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLateness } from "#web/lib/use-lateness.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  type BoardReportRowFragment,
  RequestBoardReportDocument,
} from "./BoardReportPanel.generated.ts";

function statusOf({ state, as_at: asAt }: BoardReportRowFragment, isLate: boolean): string {
  if (state === "failed") return "It could not be made.";
  if (state === "drawn" && asAt) return `Ready, with figures as at ${formatDate(asAt)}.`;
  return isLate ? "It is still waiting its turn." : "Being made…";
}

export function BoardReportRow({ report }: { report: BoardReportRowFragment }): ReactNode {
  const { organisation_id: organisationId, state, file } = report;
  const month = monthOf(report.month);
  const name = monthName(month);
  const request = useAction(RequestBoardReportDocument);
  const { isLate, waitAgain } = useLateness(state === "queued");
  return (
    <Group justify="space-between" gap="xs">
      <div role="status">
        <Text fw={600}>{name}</Text>
        <Group gap={6} wrap="nowrap">
          {state === "queued" && <Loader size={14} aria-hidden />}
          <Text size="sm" c={state === "failed" ? "red.9" : "dimmed"}>
            {statusOf(report, isLate)}
          </Text>
        </Group>
      </div>
      <Group gap="xs">
        {(state === "failed" || isLate) && (
          <TaskButton
            variant="default"
            leftSection={<RotateCw size={16} aria-hidden />}
            aria-label={`Try again for ${name}`}
            run={() => request({ organisationId, month }).then(waitAgain)}
          >
            Try again
          </TaskButton>
        )}
        {state === "drawn" && file && (
          <DownloadButton file={file} aria-label={`Download the report for ${name}`}>
            Download
          </DownloadButton>
        )}
      </Group>
    </Group>
  );
}
