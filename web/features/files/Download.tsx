import { Anchor, type ButtonProps, Group, Stack, Text } from "@mantine/core";
import { Download, File, FileText, Film, Image } from "lucide-react";
import type { ReactNode } from "react";
import { formatFileSize } from "#domain/common";
import { attachmentKind } from "#domain/files";
import { download } from "#web/lib/http.ts";
import { toastError } from "#web/lib/toast.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";

export interface StoredFile {
  id: string;
  name: string;
  size?: number;
}

const ICONS = { image: Image, text: FileText, video: Film, other: File };

function downloadFile({ id, name }: StoredFile): Promise<void> {
  return download(`/api/files/${id}`, name);
}

/** `file` is null while a job is still making it. */
export function DownloadButton(props: ButtonProps & { file: StoredFile | null }): ReactNode {
  const { file, children, ...button } = props;
  return (
    <TaskButton
      variant="default"
      leftSection={<Download size={16} aria-hidden />}
      disabled={!file}
      run={async () => file && downloadFile(file)}
      {...button}
    >
      {file ? children : "Preparing the PDF…"}
    </TaskButton>
  );
}

interface Props {
  files: StoredFile[];
  action?: (file: StoredFile) => ReactNode;
}

export function FileLinks({ files, action }: Props): ReactNode {
  if (files.length === 0) return null;
  return (
    <Stack gap={4}>
      {files.map((file) => {
        const Icon = ICONS[attachmentKind(file.name)];
        return (
          <Group key={file.id} gap={8} wrap="nowrap" mih={26}>
            <Icon size={16} aria-hidden style={{ flex: "none" }} />
            <Anchor
              component="button"
              type="button"
              size="sm"
              ta="left"
              style={{ overflowWrap: "anywhere" }}
              onClick={() => void downloadFile(file).catch(toastError)}
            >
              {file.name}
            </Anchor>
            {file.size && (
              <Text size="xs" c="dimmed" flex="none">
                {formatFileSize(file.size)}
              </Text>
            )}
            {action?.(file)}
          </Group>
        );
      })}
    </Stack>
  );
}
