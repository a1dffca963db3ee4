import { SimpleGrid } from "@mantine/core";
import type { ReactNode } from "react";
import { joined } from "#domain/common";
import { DEVICE_TYPES, deviceDetails } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useAction } from "#web/lib/use-action.ts";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { CheckboxField, SelectField, TextField } from "#web/ui/form/fields.tsx";
import {
  AddDeviceDocument,
  type AddDeviceMutationVariables,
  RemoveDeviceDocument,
  UpdateDeviceDocument,
} from "./DeviceDialogs.generated.ts";
import type { Device } from "./device.ts";

export const TYPE_OPTIONS = DEVICE_TYPES.map((type) => ({ value: type, label: type }));

const valuesOf = (device?: Device): Omit<AddDeviceMutationVariables, "projectId"> => ({
  name: device?.name ?? "",
  deviceType: device?.device_type ?? "",
  systemName: device?.system_name ?? "",
  os: device?.os ?? "",
  version: device?.version ?? "",
  build: device?.build ?? "",
  covered: device?.covered ?? true,
  isSampleSet: device?.is_sample_set ?? false,
});

function DeviceFields(): ReactNode {
  return (
    <>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <TextField name="name" label="Name" />
        <SelectField name="deviceType" label="Type" options={TYPE_OPTIONS} />
      </SimpleGrid>
      <TextField
        name="systemName"
        label="System name (optional)"
        description="What the computer calls itself. Its first report is matched by this."
      />
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        <TextField name="os" label="Operating system (optional)" />
        <TextField name="version" label="Version (optional)" />
        <TextField name="build" label="Build (optional)" />
      </SimpleGrid>
      <CheckboxField
        name="covered"
        label="Covered by scanning"
        description="It is expected to report. Clear this for a phone, or a machine in storage."
      />
      <CheckboxField
        name="isSampleSet"
        label="In the sample set"
        description="Chosen to stand for others like it. A mobile device cannot be."
      />
    </>
  );
}

export function AddDeviceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { project } = useScanningProject();
  const add = useAction(AddDeviceDocument);
  return (
    <FormDialog
      wide
      title="Add device"
      done="Device added"
      schema={deviceDetails}
      initialValues={valuesOf()}
      onSubmit={(values) => add({ ...values, projectId: project.id })}
      onClose={onClose}
    >
      <DeviceFields />
    </FormDialog>
  );
}

interface Props {
  device: Device;
  onClose: () => void;
}

export function EditDeviceDialog({ device, onClose }: Props): ReactNode {
  const update = useAction(UpdateDeviceDocument);
  return (
    <FormDialog
      wide
      title="Save device"
      description={
        device.last_seen_at
          ? "Its next report sets the system name and the operating system again."
          : undefined
      }
      done="Device saved"
      schema={deviceDetails}
      initialValues={valuesOf(device)}
      onSubmit={(values) => update({ ...values, deviceId: device.id })}
      onClose={onClose}
    >
      <DeviceFields />
    </FormDialog>
  );
}

export function RemoveDeviceDialog(props: Props & { onRemoved: () => void }): ReactNode {
  const { device, onClose, onRemoved } = props;
  const remove = useAction(RemoveDeviceDocument);
  return (
    <ConfirmDialog
      title="Remove device"
      description={joined(
        " ",
        `${device.name} will be taken off the list.`,
        device.last_seen_at && "Its findings stay, and it may return if it reports again.",
      )}
      done="Device removed"
      dangerous
      run={() => remove({ deviceId: device.id }).then(onRemoved)}
      onClose={onClose}
    />
  );
}
