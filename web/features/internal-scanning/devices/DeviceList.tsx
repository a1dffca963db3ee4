import { Text } from "@mantine/core";
import { Laptop } from "lucide-react";
import type { ReactNode } from "react";
import { formatDateTime, joined } from "#domain/common";
import { DEVICE_STATES } from "#domain/internal-scanning";
import { useFlag } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { useSorting } from "#web/lib/use-sorting.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { RowOpener } from "#web/ui/SidePanel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { DeviceCountDocument, DevicesDocument } from "./device.generated.ts";
import { type Device, systemOf } from "./device.ts";
import { FILTERS, ORDERS, useDeviceFilter } from "./filters.ts";

function describe({ id, name, system_name, is_sample_set }: Device): ReactNode {
  const details = joined(" · ", system_name !== name && system_name, is_sample_set && "Sample set");
  return (
    <div>
      <RowOpener id={id}>{name}</RowOpener>
      <UserText size="xs" c="dimmed">
        {details}
      </UserText>
    </div>
  );
}

const COLUMNS: Column<Device>[] = [
  { label: "Device", sort: "name", cell: describe },
  {
    label: "System",
    sort: "system",
    cell: (device) => <UserText>{systemOf(device) || "Not known"}</UserText>,
  },
  { label: "Type", sort: "type", cell: (device) => device.device_type },
  {
    label: "Coverage",
    sort: "state",
    cell: ({ state }) => <StatusBadge status={DEVICE_STATES[state]} />,
  },
  {
    label: "Last report",
    sort: "seen",
    cell: ({ last_seen_at: seen }) =>
      seen ? (
        formatDateTime(seen)
      ) : (
        <Text span inherit c="dimmed">
          None
        </Text>
      ),
  },
];

function NoDevices(): ReactNode {
  return (
    <EmptyState level={3} icon={Laptop} title="No devices yet">
      {useFlag("new-internal-scan-flow")
        ? "A device adds itself with its first report. List them first to see which are missing."
        : "Add each device with its system name. Only a listed device may report."}
    </EmptyState>
  );
}

export function DeviceList(): ReactNode {
  const url = useUrlState();
  const where = useDeviceFilter();
  const sorting = useSorting<object>(ORDERS, "name");
  const result = together(
    useLive(DevicesDocument, { where, order: [...sorting.orderBy, { id: "asc" }], ...url.paging }),
    useLive(DeviceCountDocument, { where }),
  );
  return (
    <Loaded result={result}>
      {({ internal_device, internal_device_aggregate }) => (
        <>
          <DataTable
            label="Devices"
            rows={internal_device as Device[]}
            columns={COLUMNS}
            sorting={sorting}
            empty={FILTERS.some(url.get) ? <NoMatches filters={FILTERS} /> : <NoDevices />}
          />
          <Pager total={internal_device_aggregate.aggregate?.count} />
        </>
      )}
    </Loaded>
  );
}
