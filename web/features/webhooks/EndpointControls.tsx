import { Group, Menu } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useAction } from "#web/lib/use-action.ts";
import { useOpenRow } from "#web/lib/use-open-row.ts";
import { ManageMenu } from "#web/ui/ManageMenu.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  DeleteEndpointDialog,
  EditEndpointDialog,
  RotateSecretDialog,
  SwitchEndpointDialog,
} from "./EndpointDialogs.tsx";
import { SendWebhookTestDocument } from "./endpoints.generated.ts";
import type { Endpoint, NewSecret } from "./rows.ts";

interface Props {
  endpoint: Endpoint;
  onSecret: (secret: NewSecret) => void;
}

export function EndpointControls({ endpoint, onSecret }: Props): ReactNode {
  const sendTest = useAction(SendWebhookTestDocument);
  const delivery = useOpenRow();
  const [open, setOpen] = useState<"edit" | "rotate" | "switch" | "delete">();
  const dialog = { endpoint, onClose: () => setOpen(undefined) };
  const test = async (): Promise<void> => {
    const { sendWebhookTest } = await sendTest({ endpointId: endpoint.id });
    delivery.open(sendWebhookTest.deliveryId);
  };
  return (
    <Group gap="xs">
      <TaskButton
        variant="default"
        size="xs"
        aria-label={`Send a test to ${endpoint.name}`}
        run={test}
      >
        Send a test
      </TaskButton>
      <ManageMenu name={endpoint.name}>
        <Menu.Item onClick={() => setOpen("edit")}>Edit</Menu.Item>
        <Menu.Item onClick={() => setOpen("rotate")}>Rotate secret</Menu.Item>
        <Menu.Item onClick={() => setOpen("switch")}>
          {endpoint.is_enabled ? "Turn off" : "Turn on"}
        </Menu.Item>
        <Menu.Item c="red.9" onClick={() => setOpen("delete")}>
          Delete
        </Menu.Item>
      </ManageMenu>
      {open === "edit" && <EditEndpointDialog {...dialog} />}
      {open === "rotate" && <RotateSecretDialog {...dialog} onSecret={onSecret} />}
      {open === "switch" && <SwitchEndpointDialog {...dialog} />}
      {open === "delete" && <DeleteEndpointDialog {...dialog} />}
    </Group>
  );
}
