import { Group, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { MOST_MACHINES_OFFERED, machineKey, sourceName } from "#domain/plus-scans";
import { type TestedDevice, useProjectRead } from "#web/features/plus-checks/index.ts";
import { usePlus } from "#web/features/plus/index.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { Dialog } from "#web/ui/Dialog.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { LinkScannedMachineDocument, ScannedMachinesDocument } from "./links.generated.ts";

interface Props {
  device: TestedDevice;
  onClose: () => void;
}

function Choices({ device, onClose, search }: Props & { search: string }): ReactNode {
  const { project } = usePlus();
  const link = useAction(LinkScannedMachineDocument);
  const choose = async (source: string, asset: string): Promise<void> => {
    await link({ projectId: project.id, deviceId: device.id, source, asset });
    toastSuccess("Machine linked");
    onClose();
  };
  return (
    <Loaded result={useProjectRead(ScannedMachinesDocument, { search })}>
      {({ scannedMachines: machines }) => (
        <>
          {machines.map(({ source, asset, host, names }) => (
            <Group key={machineKey({ source, asset })} justify="space-between" wrap="nowrap">
              <Titled title={host} details={[...names, sourceName(source)]} />
              <TaskButton
                variant="default"
                size="xs"
                flex="none"
                aria-label={`Link ${host}`}
                run={() => choose(source, asset)}
              >
                Link
              </TaskButton>
            </Group>
          ))}
          <Text size="sm" c="dimmed" role="status">
            {machines.length === 0 && "No scanned machine that is free matches."}
            {machines.length === MOST_MACHINES_OFFERED && "Search to see others."}
          </Text>
        </>
      )}
    </Loaded>
  );
}

export function LinkDialog(props: Props): ReactNode {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(typed, 250);
  return (
    <Dialog title="Link a machine by hand" onClose={props.onClose}>
      <Stack>
        <Text size="sm">
          Choose the scanned machine that is {props.device.name}. Its findings then decide the
          device’s test, and the link is recorded with your name.
        </Text>
        <TextInput
          type="search"
          label="Name or address"
          maxLength={200}
          value={typed}
          onChange={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Choices {...props} search={search} />
      </Stack>
    </Dialog>
  );
}
