import { Button, Group, Radio, Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { countOf, joined } from "#domain/common";
import {
  type DevicePreview,
  type ImportMode,
  totalQuantity,
  countEffects,
  describeOutcome,
} from "#domain/plus-inventory";
import { BusyButton } from "#web/ui/BusyButton.tsx";
import { ChooseFileButton } from "#web/ui/ImportControls.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { EXTENSIONS, type Upload } from "./use-upload.ts";

function Reading({
  preview: { devices, leftOut, problem },
}: {
  preview: DevicePreview;
}): ReactNode {
  if (devices.length === 0) {
    return (
      <Notice role="alert" colour="red" title="No devices were read">
        {problem}
      </Notice>
    );
  }
  const doubtful = devices.filter(({ problems }) => problems.length > 0).length;
  const unsupported = totalQuantity(devices.filter(({ support }) => support === "unsupported"));
  const concerns = joined(
    " ",
    leftOut.length > 0 && `${countOf(leftOut.length, "row is", "rows are")} left out.`,
    doubtful > 0 &&
      `${countOf(doubtful, "row is", "rows are")} worth checking, but can be imported.`,
    unsupported > 0 &&
      `${countOf(unsupported, "device has", "devices have")} an unsupported system.`,
  );
  return (
    <Notice
      role="status"
      colour={concerns ? "orange" : "green"}
      title={`${countOf(totalQuantity(devices), "device")} in ${countOf(devices.length, "row")}`}
    >
      {concerns || "Every row was read."}
    </Notice>
  );
}

interface Props {
  task: Upload;
  file: File;
  preview: DevicePreview;
}

export function PreviewSummary({ task, file, preview }: Props): ReactNode {
  const { devices, listed, refusals } = preview;
  const [mode, setMode] = useState<ImportMode>("add");
  const effects = countEffects(devices);
  const isReplacing = mode === "replace";
  const changesNothing = !isReplacing && effects.listed === devices.length;
  const refusal = refusals[mode] ?? (changesNothing && "The list has all of this already.");
  const isWorking = task.working !== undefined;
  return (
    <Panel title={`Preview of ${file.name}`} description="Nothing has been saved yet.">
      <Reading preview={preview} />
      {devices.length > 0 && listed.rows > 0 && (
        <Radio.Group
          label={`The list has ${countOf(listed.devices, "device")} already`}
          value={mode}
          onChange={(chosen) => setMode(chosen === "replace" ? chosen : "add")}
        >
          <Stack gap="xs" mt="xs">
            <Radio
              value="add"
              label="Add to them"
              description={`This means ${describeOutcome({ ...effects, leftOut: 0 })}`}
            />
            <Radio
              value="replace"
              label="Replace them"
              description="They are all removed, with any changes made here, and the file becomes the list"
            />
          </Stack>
        </Radio.Group>
      )}
      {devices.length > 0 && refusal && (
        <Notice role="status" colour="grey">
          {refusal}
        </Notice>
      )}
      <Group gap="xs">
        {devices.length > 0 && (
          <BusyButton
            color={isReplacing ? "red.9" : undefined}
            disabled={Boolean(refusal)}
            loading={isWorking}
            onClick={() => void task.save(preview, mode)}
          >
            {isReplacing ? "Replace the list" : "Add to the list"}
          </BusyButton>
        )}
        <ChooseFileButton task={task} extensions={EXTENSIONS} />
        <Button variant="subtle" disabled={isWorking} onClick={task.cancel}>
          Cancel
        </Button>
      </Group>
    </Panel>
  );
}
