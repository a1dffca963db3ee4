import { Anchor, Button, FileButton, Group, List, Text } from "@mantine/core";
import { Upload } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { countOf, formatFileSize } from "#domain/common";
import { acceptList } from "#domain/files";
import { IMPORTS_PATH, IMPORT_EXTENSIONS, IMPORT_LIMITS } from "#domain/imports";
import { Panel } from "#web/ui/Panel.tsx";
import type { Import } from "./use-import.ts";

function TemplateLink({ format, children }: { format: string; children: string }): ReactNode {
  return (
    <Anchor href={`${IMPORTS_PATH}/template.${format}`} download size="sm" underline="always">
      {children}
    </Anchor>
  );
}

export function ChooseFileButton({ task }: { task: Import }): ReactNode {
  const reset = useRef<() => void>(null);
  const choose = (file: File | null): void => {
    // Or choosing the same file again, once it is mended, would do nothing.
    if (file) void task.choose(file).then(() => reset.current?.());
  };
  return (
    <FileButton accept={acceptList(IMPORT_EXTENSIONS)} resetRef={reset} onChange={choose}>
      {(button) => (
        <Button
          {...button}
          variant={task.previewed ? "default" : "filled"}
          disabled={task.working !== undefined}
          leftSection={<Upload size={16} aria-hidden />}
        >
          {task.previewed ? "Choose another file" : "Choose a file"}
        </Button>
      )}
    </FileButton>
  );
}

export function ChooseFile({ task }: { task: Import }): ReactNode {
  const { rows, bytes } = IMPORT_LIMITS;
  return (
    <Panel title="Your list of clients">
      <List size="sm" spacing={6}>
        <List.Item>
          Use your own list, or start from the{" "}
          <TemplateLink format="xlsx">Excel template</TemplateLink> or the{" "}
          <TemplateLink format="csv">CSV template</TemplateLink>. Only the organisation's name is
          needed.
        </List.Item>
        <List.Item>
          A row can also hold a contact and a certificate issued elsewhere. For more of either,
          repeat the name on another row.
        </List.Item>
        <List.Item>
          Whatever is here already is left as it is, so a file is safe to send twice.
        </List.Item>
      </List>
      <Group gap="sm">
        <ChooseFileButton task={task} />
        <Text size="sm" c="dimmed">
          CSV or xlsx, up to {countOf(rows, "row")} and {formatFileSize(bytes)}
        </Text>
      </Group>
    </Panel>
  );
}
