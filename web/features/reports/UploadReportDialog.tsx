import { FileInput, Progress, Text } from "@mantine/core";
import { useField, useFormikContext } from "formik";
import { Paperclip } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { mixed } from "yup";
import { formatFileSize } from "#domain/common";
import { DOCUMENT_EXTENSIONS, MAX_UPLOAD_BYTES, acceptList, uploadProblem } from "#domain/files";
import { MAX_FILES_PER_REPORT, TOO_MANY_REPORT_FILES, newReportInput } from "#domain/reports";
import { messageOf } from "#web/lib/errors.ts";
import { upload } from "#web/lib/http.ts";
import { useSession } from "#web/lib/session.ts";
import { Notice } from "#web/ui/Notice.tsx";
import { useFieldId } from "#web/ui/form/Form.tsx";
import { FormDialog } from "#web/ui/form/FormDialog.tsx";
import { ReportFields } from "./ReportFields.tsx";
import { OrganisationSelect } from "./choices.tsx";

interface Values {
  organisationId: string;
  title: string;
  projectId: string;
  files: File[];
}

function filesProblem(files: File[]): string | undefined {
  if (files.length === 0) return "Choose at least one file";
  if (files.length > MAX_FILES_PER_REPORT) return TOO_MANY_REPORT_FILES;
  for (const file of files) {
    const problem = uploadProblem(file, DOCUMENT_EXTENSIONS);
    if (problem) return `${file.name}: ${problem}`;
  }
  return undefined;
}

const schema = newReportInput.shape({
  files: mixed<File[]>().test((files = [], { createError }) => {
    const problem = filesProblem(files);
    // A function, or yup would read a "${…}" in a file's name as a placeholder.
    return !problem || createError({ message: () => problem });
  }),
});

function DetailFields(): ReactNode {
  const { values, errors, setValues } = useFormikContext<Values>();
  const { group } = useSession();
  const id = useFieldId("organisationId");
  return (
    <>
      {group !== "customer" && (
        <OrganisationSelect
          id={id}
          label="Organisation"
          data-label="Organisation"
          error={errors.organisationId}
          value={values.organisationId}
          onChange={(organisationId) =>
            void setValues({ ...values, organisationId, projectId: "" })
          }
        />
      )}
      <ReportFields organisationId={values.organisationId} />
    </>
  );
}

function FilesField(): ReactNode {
  const [{ value }, { error }, { setValue }] = useField<File[]>("files");
  return (
    <FileInput
      id={useFieldId("files")}
      multiple
      label="Files"
      data-label="Files"
      description={
        `Up to ${MAX_FILES_PER_REPORT}, of ${formatFileSize(MAX_UPLOAD_BYTES)} each: ` +
        DOCUMENT_EXTENSIONS.join(", ")
      }
      placeholder="Choose files"
      leftSection={<Paperclip size={16} aria-hidden />}
      accept={acceptList(DOCUMENT_EXTENSIONS)}
      value={value}
      error={error}
      onChange={(files) => void setValue(files)}
    />
  );
}

interface Props {
  organisationId: string;
  onClose: () => void;
}

export function UploadReportDialog({ organisationId, onClose }: Props): ReactNode {
  const [sending, setSending] = useState<{ name: string; percent: number }>();
  // Kept across attempts, so that trying again after a failure finishes the same report.
  const [savedId, setSavedId] = useState<string>();
  const sent = useRef(new Set<string>());

  async function send(path: string, file: File): Promise<string> {
    const { name } = file;
    setSending({ name, percent: 0 });
    try {
      const reply = await upload<{ id: string }>(path, file, (percent) =>
        setSending({ name, percent }),
      );
      sent.current.add(name);
      return reply.id;
    } catch (error) {
      throw new Error(`${name}: ${messageOf(error)}`, { cause: error });
    } finally {
      setSending(undefined);
    }
  }

  async function sendAll({ files, ...details }: Values): Promise<void> {
    let id = savedId;
    for (const file of files.filter(({ name }) => !sent.current.has(name))) {
      if (id) await send(`/api/reports/${id}/files`, file);
      else id = await send(`/api/reports?${new URLSearchParams(details).toString()}`, file);
      setSavedId(id);
    }
  }

  return (
    <FormDialog<Values>
      title="Upload report"
      done="Report uploaded"
      schema={schema}
      initialValues={{ organisationId, title: "", projectId: "", files: [] }}
      onSubmit={sendAll}
      onClose={onClose}
    >
      {savedId && !sending ? (
        <Notice colour="blue" title="The report is saved, with the files that arrived">
          Send the rest again, or choose others to add to it.
        </Notice>
      ) : (
        <DetailFields />
      )}
      <FilesField />
      {sending && (
        <div>
          <Text size="sm" role="status" mb={4} truncate>
            Sending {sending.name}…
          </Text>
          <Progress value={sending.percent} size={6} aria-label="Upload" />
        </div>
      )}
    </FormDialog>
  );
}
