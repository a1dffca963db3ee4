import { Button, Menu, Text } from "@mantine/core";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { countOf, dayOf } from "#domain/common";
import {
  type ExportFormat,
  type FindingFilter,
  MOST_IN_WORKBOOK,
  exportPath,
} from "#domain/findings";
import { download } from "#web/lib/http.ts";
import { toastError } from "#web/lib/toast.ts";

const FORMATS: { format: ExportFormat; label: string; about: string }[] = [
  { format: "pdf", label: "PDF report", about: "A summary, and what to fix first" },
  {
    format: "xlsx",
    label: "Excel workbook",
    about: `A row for each, up to ${countOf(MOST_IN_WORKBOOK, "finding")}`,
  },
  { format: "csv", label: "CSV file", about: "Every detail, with no limit" },
];

interface Props {
  projectId: number;
  filter: FindingFilter;
  total: number;
}

export function ExportMenu({ projectId, filter, total }: Props): ReactNode {
  const [isRunning, setRunning] = useState(false);
  const start = (format: ExportFormat): void => {
    setRunning(true);
    download(exportPath(projectId, format, filter), `Findings ${dayOf(new Date())}.${format}`)
      .catch(toastError)
      .finally(() => setRunning(false));
  };
  return (
    <Menu>
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          loading={isRunning}
          leftSection={<Download size={14} aria-hidden />}
        >
          Export
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {FORMATS.map(({ format, label, about }) => (
          <Menu.Item
            key={format}
            disabled={format === "xlsx" && total > MOST_IN_WORKBOOK}
            onClick={() => start(format)}
          >
            {label}
            <Text size="xs" c="dimmed">
              {about}
            </Text>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
