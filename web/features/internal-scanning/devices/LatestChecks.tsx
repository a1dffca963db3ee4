import { Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { type DisplayStatus, formatDateTime } from "#domain/common";
import type { DeviceChecks } from "#domain/internal-scanning";
import { Facts } from "#web/ui/Facts.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";

const ANSWERS: Record<DeviceChecks["malware"], DisplayStatus> = {
  on: { label: "On", colour: "green" },
  off: { label: "Off", colour: "red" },
  outdated: { label: "Out of date", colour: "orange" },
  unknown: { label: "Unknown", colour: "grey" },
};

function updatesStatus({ updates, pendingUpdates }: DeviceChecks): DisplayStatus {
  if (updates === "unknown") return ANSWERS.unknown;
  if (pendingUpdates > 0) return { label: `${pendingUpdates} pending`, colour: "red" };
  return updates === "stale" ? ANSWERS.unknown : { label: "None pending", colour: "green" };
}

export function LatestChecks({ checks, at }: { checks: DeviceChecks; at: string }): ReactNode {
  const statuses = {
    "Security updates": updatesStatus(checks),
    Firewall: ANSWERS[checks.firewall],
    "Disk encryption": ANSWERS[checks.encryption],
    "Malware protection": ANSWERS[checks.malware],
  };
  return (
    <Stack gap="sm">
      <Title order={3}>Collector’s report of {formatDateTime(at)}</Title>
      <Facts
        facts={Object.entries(statuses).map(([label, status]) => ({
          label,
          value: <StatusBadge status={status} />,
        }))}
      />
      {checks.updates === "stale" && (
        <Text size="sm">
          The device has not checked for updates in the past week, so there may be more.
        </Text>
      )}
      {Object.values(statuses).includes(ANSWERS.unknown) && (
        <Text size="sm" c="dimmed">
          Unknown means that the collector could not tell. It neither opens nor closes a finding.
        </Text>
      )}
    </Stack>
  );
}
