import { Button } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DEVICE_STATES } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { FilterSelect, SearchBox, Toolbar, optionsOf } from "#web/ui/ListControls.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { DeviceCoverage } from "../DeviceCoverage.tsx";
import { AddDeviceDialog, TYPE_OPTIONS } from "./DeviceDialogs.tsx";
import { DeviceList } from "./DeviceList.tsx";
import { DevicePanel } from "./DevicePanel.tsx";

const SAMPLE_OPTIONS = [
  { value: "yes", label: "In the sample set" },
  { value: "no", label: "Not in the sample set" },
];

export default function DevicesPage(): ReactNode {
  const { mayChange } = useScanningProject();
  const [isAdding, addDialog] = useDisclosure();
  const { id: openId, close } = useOpenRow();
  return (
    <>
      <DeviceCoverage />
      <Panel
        flush
        title="Devices"
        aside={
          mayChange && (
            <Button leftSection={<Plus size={16} aria-hidden />} onClick={addDialog.open}>
              Add device
            </Button>
          )
        }
      >
        <Toolbar>
          <SearchBox label="Search devices" />
          <FilterSelect
            name="state"
            label="Coverage"
            all="Any coverage"
            options={optionsOf(DEVICE_STATES)}
          />
          <FilterSelect name="type" label="Type" all="All types" options={TYPE_OPTIONS} />
          <FilterSelect
            name="sample"
            label="Sample"
            all="Sampled or not"
            options={SAMPLE_OPTIONS}
          />
        </Toolbar>
        <DeviceList />
      </Panel>
      {isAdding && <AddDeviceDialog onClose={addDialog.close} />}
      {openId && <DevicePanel id={openId} onClose={close} />}
    </>
  );
}
