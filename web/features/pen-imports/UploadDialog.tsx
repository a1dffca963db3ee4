import { Button, Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { object } from "yup";
import { formatCount } from "#domain/common";
import { IMPORT_LIMITS, type ImportReceipt } from "#domain/pen-imports";
import { usePenTest } from "#web/features/pen-test/index.ts";
import {
  ReportField,
  Uploading,
  reportFileField,
  useReportUpload,
} from "#web/features/scanning/index.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Form, SubmitButton } from "#web/ui/form/Form.tsx";

const schema = object({ file: reportFileField });

interface Values {
  file: File | null;
}

export function UploadDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { project } = usePenTest();
  const { percent, send } = useReportUpload<ImportReceipt>();
  const isSending = percent !== undefined;

  async function submit({ file }: Values): Promise<void> {
    if (!file) return;
    const { isRepeat } = await send(`/api/projects/${project.id}/pen-imports`, file);
    if (isRepeat) throw new Error("This test has that file already, so nothing has changed.");
    onClose();
  }

  return (
    <Dialog title="Import a report" onClose={onClose} closeOnClickOutside={false} size="lg">
      <Form<Values> schema={schema} initialValues={{ file: null }} onSubmit={submit}>
        <ReportField isSending={isSending} />
        <Text size="sm" c="dimmed">
          A report can hold {formatCount(IMPORT_LIMITS.results)} results, from{" "}
          {formatCount(IMPORT_LIMITS.checks)} different checks.
        </Text>
        {isSending && <Uploading percent={percent} />}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            {isSending ? "Stop uploading" : "Cancel"}
          </Button>
          <SubmitButton>Import</SubmitButton>
        </Group>
      </Form>
    </Dialog>
  );
}
