import { Button, FileButton, Group, Progress, Stack, Text } from "@mantine/core";
import { Paperclip } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { formatFileSize } from "#domain/common";
import {
  EVIDENCE_EXTENSIONS,
  MAX_FILES_PER_QUESTION,
  MAX_UPLOAD_BYTES,
  uploadProblem,
} from "#domain/files";
import { messageOf } from "#web/lib/errors.ts";
import { upload } from "#web/lib/http.ts";
import { Notice } from "#web/ui/Notice.tsx";

const ACCEPTED = EVIDENCE_EXTENSIONS.map((extension) => `.${extension}`).join(",");

/** Sends files one by one. A refused file is named, and does not stop the others. */
export function FileUploader({ path, isFull }: { path: string; isFull: boolean }): ReactNode {
  const reset = useRef<() => void>(null);
  const [sending, setSending] = useState<{ name: string; percent: number }>();
  const [problems, setProblems] = useState<string[]>([]);

  async function send(file: File): Promise<void> {
    const problem = uploadProblem(file);
    if (problem) throw new Error(problem);
    setSending({ name: file.name, percent: 0 });
    await upload(path, file, (percent) => setSending({ name: file.name, percent }));
  }

  async function sendAll(files: File[]): Promise<void> {
    const failures: string[] = [];
    setProblems([]);
    for (const file of files) {
      await send(file).catch((error: unknown) =>
        failures.push(`${file.name}: ${messageOf(error)}`),
      );
    }
    setProblems(failures);
    setSending(undefined);
    reset.current?.();
  }

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <FileButton
          multiple
          accept={ACCEPTED}
          resetRef={reset}
          onChange={(files) => void sendAll(files)}
        >
          {(button) => (
            <Button
              {...button}
              variant="default"
              size="xs"
              disabled={isFull || sending !== undefined}
              leftSection={<Paperclip size={14} aria-hidden />}
            >
              Attach files
            </Button>
          )}
        </FileButton>
        <Text size="xs" c="dimmed" role="status">
          {sending
            ? `Sending ${sending.name}…`
            : `Up to ${MAX_FILES_PER_QUESTION} documents, images or videos, ` +
              `${formatFileSize(MAX_UPLOAD_BYTES)} each`}
        </Text>
      </Group>
      {sending && <Progress value={sending.percent} size={6} aria-label="Upload" />}
      {problems.length > 0 && (
        <Notice role="alert" colour="red" title="Not attached">
          {problems.map((problem) => (
            <div key={problem}>{problem}</div>
          ))}
        </Notice>
      )}
    </Stack>
  );
}
