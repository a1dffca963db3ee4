import { Button, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { countOf, listOf } from "#domain/common";
import { IMPORT_EXTENSIONS, type ImportPreview, describeCounts } from "#domain/imports";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { ChooseFileButton } from "#web/ui/ImportControls.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { PreviewTable } from "./PreviewTable.tsx";
import type { Import } from "./use-import.ts";

interface Props {
  task: Import;
  file: File;
  preview: ImportPreview;
}

export function Preview({ task, file, preview }: Props): ReactNode {
  const { rows, counts, rowsWithProblems, leftOut } = preview;
  const additions = describeCounts(counts);
  const readyRows = countOf(rows.filter(({ adds }) => adds.length > 0).length, "row");
  const isWorking = task.working !== undefined;
  return (
    <Panel title={`Preview of ${file.name}`} description="Nothing has been saved yet." flush>
      <Stack px="lg" gap="sm">
        {rowsWithProblems > 0 && (
          <Notice
            role="status"
            colour="orange"
            title={`${countOf(rowsWithProblems, "row has", "rows have")} problems`}
          >
            A row with a problem is left out. Mend the file and choose it again, now or after
            importing the rest.
          </Notice>
        )}
        <Notice
          role="status"
          colour={additions ? "blue" : "grey"}
          title={additions ? `This adds ${additions}` : "There is nothing new to import"}
        >
          {counts.contact > 0 && "Nobody is invited until you ask. "}
          {leftOut.length > 0 && `Not read: ${listOf(leftOut, 12)}.`}
        </Notice>
        <Group gap="xs">
          {additions && (
            <BusyButton loading={isWorking} onClick={() => void task.save(preview)}>
              Import {readyRows}
              {rowsWithProblems > 0 && ` and skip ${rowsWithProblems}`}
            </BusyButton>
          )}
          <ChooseFileButton task={task} extensions={IMPORT_EXTENSIONS} />
          <Button variant="subtle" disabled={isWorking} onClick={task.cancel}>
            Cancel
          </Button>
        </Group>
      </Stack>
      <PreviewTable rows={rows} />
    </Panel>
  );
}
