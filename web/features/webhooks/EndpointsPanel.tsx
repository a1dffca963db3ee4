import { Group, Stack, Text } from "@mantine/core";
import { Webhook } from "lucide-react";
import { type ReactNode, useState } from "react";
import { joined } from "#domain/common";
import { MOST_ENDPOINTS, endpointStatus, eventLabel } from "#domain/webhooks";
import { useSession } from "#web/lib/session.ts";
import { DialogButton } from "#web/ui/DialogButton.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import { EndpointControls } from "./EndpointControls.tsx";
import { AddEndpointDialog } from "./EndpointDialogs.tsx";
import { HealthNotice, NewSecretNotice, OverlapNotice } from "./EndpointNotices.tsx";
import type { Endpoint, NewSecret } from "./rows.ts";

function Summary({ endpoint }: { endpoint: Endpoint }): ReactNode {
  return (
    <Stack gap={2} miw={0} flex="1 1 260px">
      <Group gap="4px 10px">
        <UserText size="md" fw={600}>
          {endpoint.name}
        </UserText>
        <StatusBadge status={endpointStatus(endpoint)} />
      </Group>
      <UserText lineClamp={2}>{endpoint.url}</UserText>
      <Text size="sm" c="dimmed">
        {endpoint.events.map(eventLabel).join(" · ")}
      </Text>
    </Stack>
  );
}

export function EndpointsPanel({ endpoints }: { endpoints: Endpoint[] }): ReactNode {
  const mayManage = !useSession().impersonatorName;
  const [newSecret, setNewSecret] = useState<NewSecret>();
  const isFull = endpoints.length >= MOST_ENDPOINTS;
  const description = joined(
    " ",
    "Signed messages about you and your clients, posted to your own systems.",
    isFull
      ? `You have the most allowed, ${MOST_ENDPOINTS}. Delete one to add another.`
      : `You can have ${MOST_ENDPOINTS} endpoints.`,
    !mayManage && "They cannot be changed while acting as someone else.",
  );
  const add = mayManage && !isFull && (
    <DialogButton label="Add endpoint" isPrimary>
      {(onClose) => <AddEndpointDialog onSecret={setNewSecret} onClose={onClose} />}
    </DialogButton>
  );
  return (
    <Panel flush title="Endpoints" description={description} aside={add}>
      {endpoints.length === 0 ? (
        <EmptyState level={3} icon={Webhook} title="No endpoints yet">
          Add your ticket system’s address, and it hears when a project changes stage, a critical
          finding appears or a client’s readiness changes.
        </EmptyState>
      ) : (
        <Rows>
          {endpoints.map((endpoint) => (
            <li key={endpoint.id}>
              <Stack gap="xs">
                <Group justify="space-between" align="flex-start" gap="xs">
                  <Summary endpoint={endpoint} />
                  {mayManage && <EndpointControls endpoint={endpoint} onSecret={setNewSecret} />}
                </Group>
                {newSecret?.endpointId === endpoint.id && (
                  <NewSecretNotice key={newSecret.secret} text={newSecret.secret} />
                )}
                <HealthNotice endpoint={endpoint} />
                <OverlapNotice endpoint={endpoint} mayManage={mayManage} />
              </Stack>
            </li>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
