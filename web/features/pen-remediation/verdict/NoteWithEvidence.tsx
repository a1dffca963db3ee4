import { CloseButton, FileButton, Group, Text } from "@mantine/core";
import { useField, useFormikContext } from "formik";
import { Paperclip } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { refuseIf } from "#domain/common";
import { MEDIA_EXTENSIONS, acceptList, uploadProblem } from "#domain/files";
import type { Evidence } from "#domain/pen-test";
import { MarkdownEditor } from "#web/features/pen-findings/index.ts";
import { usePenTest } from "#web/features/pen-test/index.ts";
import { upload } from "#web/lib/http.ts";
import { toastError } from "#web/lib/toast.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { useFieldId } from "#web/ui/form/Form.tsx";

interface Props {
  findingId: string;
  initialEvidences: Evidence[];
}

/** The fields `note` and `fileIds` of a verdict. The client sees no file until it is recorded. */
export function NoteWithEvidence({ findingId, initialEvidences }: Props): ReactNode {
  const { project } = usePenTest();
  const { setFieldValue } = useFormikContext();
  const [{ value: note }, { error }, { setValue: setNote }] = useField<string>("note");
  const [evidences, setEvidences] = useState(initialEvidences);
  const [isUploading, setUploading] = useState(false);
  const resetChooser = useRef<() => void>(null);
  useEffect(() => {
    const fileIds = evidences.map(({ fileId }) => fileId);
    void setFieldValue("fileIds", fileIds);
  }, [evidences, setFieldValue]);

  async function attach(file: File): Promise<Evidence> {
    refuseIf(uploadProblem(file, MEDIA_EXTENSIONS));
    const path = `/api/projects/${project.id}/pen-findings/${findingId}/verdict-evidence`;
    const evidence = await upload<Evidence>(path, file);
    setEvidences((others) => [...others, evidence]);
    return evidence;
  }

  function choose(file: File | null): void {
    if (!file) return;
    resetChooser.current?.();
    setUploading(true);
    attach(file)
      .catch(toastError)
      .finally(() => setUploading(false));
  }

  return (
    <>
      <MarkdownEditor
        id={useFieldId("note")}
        label="Note"
        description="What you tried, and what happened. Paste a screenshot to show it."
        minRows={5}
        value={note}
        error={error}
        evidences={evidences}
        onChange={(next) => void setNote(next)}
        onFile={attach}
      />
      <Group gap="4px 16px">
        <FileButton accept={acceptList(MEDIA_EXTENSIONS)} resetRef={resetChooser} onChange={choose}>
          {(button) => (
            <BusyButton
              {...button}
              variant="default"
              size="xs"
              loading={isUploading}
              leftSection={<Paperclip size={14} aria-hidden />}
            >
              Attach evidence
            </BusyButton>
          )}
        </FileButton>
        {evidences.map((evidence) => (
          <Group key={evidence.fileId} gap={2} wrap="nowrap" miw={0}>
            <Text size="sm" truncate>
              {evidence.name}
            </Text>
            <CloseButton
              aria-label={`Remove ${evidence.name}`}
              onClick={() => setEvidences(evidences.filter((each) => each !== evidence))}
            />
          </Group>
        ))}
      </Group>
    </>
  );
}
