import { Button, FileInput, Group, Progress, Text } from "@mantine/core";
import { useField } from "formik";
import { Paperclip } from "lucide-react";
import type { ReactNode } from "react";
import { mixed, object } from "yup";
import { dayField, dayOf, formatFileSize, isDay, listOf } from "#domain/common";
import { REPORT_FORMATS, REPORT_LIMITS, SOURCE_LABELS } from "#domain/findings";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Form, SubmitButton, useFieldId } from "#web/ui/form/Form.tsx";
import { DateField } from "#web/ui/form/fields.tsx";
import { OtherWays } from "./OtherWays.tsx";
import { type Receipt, useReportUpload } from "./use-report-upload.ts";

const LIMIT = formatFileSize(REPORT_LIMITS.bytes);
const SCANNERS = [...new Set(Object.values(REPORT_FORMATS))].map((each) => SOURCE_LABELS[each]);

const schema = object({
  file: mixed<File>()
    .required("Choose a file")
    .test("empty", "This file is empty", (file?: File) => file?.size !== 0)
    .test(
      "size",
      `This file is over the limit of ${LIMIT}`,
      (file?: File) => (file?.size ?? 0) <= REPORT_LIMITS.bytes,
    ),
  scannedOn: dayField()
    .optional()
    .test(
      "past",
      "Enter today or an earlier date",
      (day = "") => !isDay(day) || day <= dayOf(new Date()),
    ),
});

function ReportField({ isSending }: { isSending: boolean }): ReactNode {
  const [{ value }, { error }, { setValue }] = useField<File | null>("file");
  return (
    <FileInput
      id={useFieldId("file")}
      label="Report"
      data-label="Report"
      description={`Up to ${LIMIT}. The format is recognised from what is in it.`}
      placeholder="Choose a file"
      leftSection={<Paperclip size={16} aria-hidden />}
      disabled={isSending}
      value={value}
      error={error}
      onChange={(file) => void setValue(file, true)}
    />
  );
}

function Uploading({ percent }: { percent: number }): ReactNode {
  return (
    <div>
      <Text size="sm" mb={4}>
        <span role="status">Uploading. Keep this open.</span> {Math.floor(percent)}%
      </Text>
      <Progress value={percent} size={8} aria-label="Upload" />
    </div>
  );
}

interface Props {
  onSent: (receipt: Receipt) => void;
  onClose: () => void;
}

export function ImportForm({ onSent, onClose }: Props): ReactNode {
  const { project } = useScanningProject();
  const { percent, send } = useReportUpload(project.id);
  const isSending = percent !== undefined;
  return (
    <Form<{ file: File | null; scannedOn: string }>
      schema={schema}
      initialValues={{ file: null, scannedOn: "" }}
      onSubmit={async ({ file, scannedOn }) => file && onSent(await send(file, scannedOn))}
    >
      <Text size="sm">Reports are read from {listOf(SCANNERS, SCANNERS.length)}.</Text>
      <ReportField isSending={isSending} />
      <DateField
        name="scannedOn"
        label="Date of the scan (optional)"
        description="Only if the report has no date, or the wrong one."
      />
      {isSending ? <Uploading percent={percent} /> : <OtherWays />}
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          {isSending ? "Stop uploading" : "Cancel"}
        </Button>
        <SubmitButton>Import</SubmitButton>
      </Group>
    </Form>
  );
}
