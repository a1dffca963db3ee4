import { Menu, Text } from "@mantine/core";
import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import { toastError } from "#web/lib/toast.ts";
import { BusyButton } from "./BusyButton.tsx";

export interface ExportChoice<Format> {
  format: Format;
  label: string;
  about?: string;
  disabled?: boolean;
}

export const SHEET_CHOICES: ExportChoice<"xlsx" | "csv">[] = [
  { format: "xlsx", label: "Excel workbook" },
  { format: "csv", label: "CSV file" },
];

interface Props<Format> {
  choices: ExportChoice<Format>[];
  /** The button is busy until this settles, and a failure is shown as a toast. */
  save: (format: Format) => Promise<void>;
  label?: string;
  size?: "xs" | "sm";
}

export function ExportMenu<Format extends string>({
  choices,
  save,
  label = "Export",
  size = "xs",
}: Props<Format>): ReactNode {
  const [isRunning, setRunning] = useState(false);
  const start = (format: Format): void => {
    setRunning(true);
    save(format)
      .catch(toastError)
      .finally(() => setRunning(false));
  };
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <BusyButton
          variant="default"
          size={size}
          loading={isRunning}
          leftSection={<Download size={size === "xs" ? 14 : 16} aria-hidden />}
        >
          {label}
        </BusyButton>
      </Menu.Target>
      <Menu.Dropdown>
        {choices.map(({ format, about, disabled, ...choice }) => (
          <Menu.Item key={format} disabled={disabled} onClick={() => start(format)}>
            {choice.label}
            {about && (
              <Text size="xs" c="dimmed">
                {about}
              </Text>
            )}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
