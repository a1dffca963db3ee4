import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDate, joined } from "#domain/common";
import { placeOnHost } from "#domain/findings";
import { Notice } from "#web/ui/Notice.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { SeverityBadge } from "../SeverityBadge.tsx";
import { ExploitedBadge, FindingStatusBadge } from "../badges.tsx";
import { StatusButtons } from "../status/StatusButtons.tsx";
import { useMayChangeFindings } from "../status/changes.ts";
import { Urgency } from "./Urgency.tsx";
import type { Finding } from "./use-finding.ts";

function StatusNotice({ finding }: { finding: Finding }): ReactNode {
  const { status, fixed_at, fixed_in, accepted_until } = finding;
  if (status === "Mitigated" && accepted_until) {
    return (
      <Notice colour="grey" title={`Accepted until ${formatDate(accepted_until)}`}>
        <UserText>{finding.accepted_reason}</UserText>
        <Text size="xs" c="dimmed">
          {finding.accepted_by_name}
        </Text>
      </Notice>
    );
  }
  if (!fixed_at) return null;
  return fixed_in === null ? (
    <Notice colour="blue" title={`Marked fixed on ${formatDate(fixed_at)}`}>
      No scan has confirmed this yet. It reopens if a later scan sees it.
    </Notice>
  ) : (
    <Notice colour="green" title={`Confirmed by a scan on ${formatDate(fixed_at)}`}>
      The scan covered this asset and no longer found it. It reopens if it returns.
    </Notice>
  );
}

/** Where a finding stands, and what can be done about it. */
export function FindingOverview({ finding }: { finding: Finding }): ReactNode {
  const mayChange = useMayChangeFindings();
  return (
    <>
      <div>
        <Group gap="xs">
          <SeverityBadge severity={finding.severity} />
          <FindingStatusBadge finding={finding} />
          {finding.known_exploited && <ExploitedBadge />}
        </Group>
        <UserText mt="xs" fw={500}>
          {joined(" · ", finding.host, placeOnHost(finding))}
        </UserText>
      </div>
      <StatusNotice finding={finding} />
      {finding.status !== "Remediated" && <Urgency finding={finding} />}
      {mayChange && <StatusButtons finding={finding} />}
    </>
  );
}
