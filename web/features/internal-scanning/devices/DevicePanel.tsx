import { Button, Group, Stack, Text, Title } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { formatDateTime, joined } from "#domain/common";
import { withFilter } from "#domain/findings";
import { DEVICE_STATES } from "#domain/internal-scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { SidePanel } from "#web/ui/SidePanel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { EditDeviceDialog, RemoveDeviceDialog } from "./DeviceDialogs.tsx";
import { LatestChecks } from "./LatestChecks.tsx";
import { OneDeviceDocument } from "./device.generated.ts";
import { type Device, systemOf } from "./device.ts";

type Change = "Edit" | "Remove";

function QualysFacts({ device }: { device: Device }): ReactNode {
  const agent = joined(", ", device.agent_status, device.agent_version) || "Installed";
  return (
    <Stack gap="sm">
      <Title order={3}>Qualys</Title>
      <Facts
        facts={[
          { label: "Host id", value: device.q_host_id },
          { label: "Agent", value: device.is_qualys_installed ? agent : "Not installed" },
          {
            label: "Last seen",
            value: device.qualys_seen_at && formatDateTime(device.qualys_seen_at),
          },
        ]}
      />
    </Stack>
  );
}

function Details(props: { device: Device; onChoose: (change: Change) => void }): ReactNode {
  const { device, onChoose } = props;
  const { pathTo, mayChange } = useScanningProject();
  const host = device.system_name?.toLowerCase();
  return (
    <>
      <Facts
        facts={[
          { label: "Coverage", value: <StatusBadge status={DEVICE_STATES[device.state]} /> },
          { label: "Type", value: device.device_type },
          { label: "System name", value: device.system_name },
          { label: "Operating system", value: systemOf(device) },
          { label: "Build", value: device.build },
          { label: "Sample set", value: device.is_sample_set ? "Yes" : "No" },
        ]}
      />
      {device.checks && device.collected_at && (
        <LatestChecks checks={device.checks} at={device.collected_at} />
      )}
      {device.q_host_id && <QualysFacts device={device} />}
      <Group gap="xs">
        {device.last_seen_at && host && (
          <Button component={Link} to={withFilter(pathTo("/findings"), { host })}>
            See its findings
          </Button>
        )}
        {mayChange &&
          (["Edit", "Remove"] as const).map((change) => (
            <Button key={change} variant="default" onClick={() => onChoose(change)}>
              {change}
            </Button>
          ))}
      </Group>
    </>
  );
}

export function DevicePanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { project } = useScanningProject();
  const result = useLive(OneDeviceDocument, { projectId: project.id, id });
  const device = result.data?.internal_device[0] as Device | undefined;
  // The device is kept with the choice, so that a dialog outlasts its removal.
  const [chosen, setChosen] = useState<{ change: Change; device: Device }>();
  if (chosen) {
    const dialog = { device: chosen.device, onClose: () => setChosen(undefined) };
    if (chosen.change === "Edit") return <EditDeviceDialog {...dialog} />;
    return <RemoveDeviceDialog {...dialog} onRemoved={onClose} />;
  }
  return (
    <SidePanel title={device?.name ?? "Device"} onClose={onClose}>
      <Loaded result={result}>
        {() =>
          device ? (
            <Details device={device} onChoose={(change) => setChosen({ change, device })} />
          ) : (
            <Text size="sm">This device is not on the list.</Text>
          )
        }
      </Loaded>
    </SidePanel>
  );
}
