import { Input, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { MAX_FILES_PER_QUESTION } from "#domain/files";
import { FileLinks, FileUploader } from "#web/features/files/index.ts";
import { answerFieldId } from "#web/features/question-sets/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { type Entry, useWorkspace } from "../workspace.ts";
import { RemoveEvidenceDocument } from "./Evidence.generated.ts";

export function Evidence({ entry, error }: { entry: Entry; error?: string }): ReactNode {
  const projectId = useWorkspace().project.id;
  const remove = useAction(RemoveEvidenceDocument);
  const { question, files } = entry;
  return (
    <Stack id={answerFieldId(question, "files")} gap={6}>
      {question.answer_type.type !== "Upload" && (
        <Text size="sm" fw={500}>
          Evidence{question.evidence === "Optional" && " (optional)"}
        </Text>
      )}
      <FileLinks
        files={files}
        action={({ id, name }) => (
          <TaskButton
            variant="subtle"
            size="compact-sm"
            flex="none"
            aria-label={`Remove ${name}`}
            run={() => remove({ projectId, fileId: id })}
          >
            Remove
          </TaskButton>
        )}
      />
      <FileUploader
        path={`/api/projects/${projectId}/answers/${encodeURIComponent(question.number)}/evidence`}
        isFull={files.length >= MAX_FILES_PER_QUESTION}
      />
      {error && <Input.Error size="md">{error}</Input.Error>}
    </Stack>
  );
}
