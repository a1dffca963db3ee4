import { Button, Group, List } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { countOf, joined } from "#domain/common";
import { type CheckedFile, changesBetween, summariseChanges } from "#domain/question-editor";
import type { QuestionSetContent } from "#domain/question-sets";
import { MAX_SHEET_BYTES, SHEET_FORMATS } from "#domain/question-sheets";
import { toastSuccess } from "#web/lib/toast.ts";
import { type FileImport, useFileImport } from "#web/lib/use-file-import.ts";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { DataTable } from "#web/ui/DataTable.tsx";
import { ChooseFileButton, ImportStatus } from "#web/ui/ImportControls.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { filePath } from "../paths.ts";
import { ChangeList } from "../set/ChangeList.tsx";
import { useOpenPreview } from "./open-preview.ts";

type Task = FileImport<CheckedFile, object>;

function FileProblems({ name, checked }: { name: string; checked: CheckedFile }): ReactNode {
  const { problems, problemCount } = checked;
  const description = joined(
    " ",
    "Nothing was imported. Mend the file, and choose it again.",
    problemCount > problems.length && `These are the first ${problems.length}.`,
  );
  return (
    <Panel
      flush
      title={`${name} has ${countOf(problemCount, "problem")}`}
      description={description}
    >
      <DataTable
        label="Problems in the file"
        rows={problems.map((problem, id) => ({ ...problem, id }))}
        empty={null}
        columns={[
          { label: "Where", cell: ({ row }) => (row === null ? "Whole file" : `Row ${row}`) },
          { label: "Column", cell: ({ column }) => column },
          { label: "Problem", cell: ({ message }) => <UserText>{message}</UserText> },
        ]}
      />
    </Panel>
  );
}

function FileChanges(props: { task: Task; name: string; content: QuestionSetContent }): ReactNode {
  const { task, name, content } = props;
  const { preview } = useOpenPreview();
  const navigate = useNavigate();
  const changes = changesBetween(preview.content, content);
  const confirm = async (): Promise<void> => {
    const revision = task.previewed?.preview.revision;
    if (!(await task.confirm(`${filePath(preview.id)}?revision=${revision}`))) return;
    toastSuccess(`${name} imported`);
    await navigate("?tab=changes");
  };
  const buttons = (
    <Group gap="xs">
      <Button variant="default" onClick={task.cancel}>
        Cancel
      </Button>
      <BusyButton loading={task.working !== undefined} onClick={() => void confirm()}>
        Import into the preview
      </BusyButton>
    </Group>
  );
  if (changes.length === 0) return <Panel title={`${name} matches the preview`} />;
  return (
    <Panel
      flush
      title={`What ${name} would change`}
      description={`${summariseChanges(changes)}.`}
      aside={buttons}
    >
      <ChangeList changes={changes} />
    </Panel>
  );
}

export function ImportPanel(): ReactNode {
  const { preview } = useOpenPreview();
  const task: Task = useFileImport(`${filePath(preview.id)}/check`, MAX_SHEET_BYTES);
  const { file, preview: checked } = task.previewed ?? {};
  const remarks = checked ? [...checked.changes.notes, ...checked.changes.ignored] : [];
  return (
    <>
      <Panel
        title="Import from Excel or CSV"
        description="Export this preview to see the layout, or bring a sheet with Number and Question columns. What the file has no column for stays as it is, and a question that the file lacks is removed. You see every change before it is made."
        aside={<ChooseFileButton task={task} extensions={[...SHEET_FORMATS]} />}
      />
      <ImportStatus task={task} />
      {remarks.length > 0 && (
        <Notice colour="blue" title="How the file was read">
          <List size="sm" pr="md">
            {remarks.map((remark, index) => (
              <List.Item key={index}>{remark}</List.Item>
            ))}
          </List>
        </Notice>
      )}
      {file && checked?.content && (
        <FileChanges task={task} name={file.name} content={checked.content} />
      )}
      {file && checked && !checked.content && <FileProblems name={file.name} checked={checked} />}
    </>
  );
}
