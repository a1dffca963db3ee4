import { Code, Group, Stack, Text, Title } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import {
  KEPT_DAYS,
  TEST_EVENT,
  deliveryStatus,
  eventLabel,
  messageId,
  payloadOf,
} from "#domain/webhooks";
import { useSession } from "#web/lib/session.ts";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useLive } from "#web/lib/use-live.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Facts } from "#web/ui/Facts.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { SidePanel } from "#web/ui/SidePanel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { SendWebhookAgainDocument, WebhookDeliveriesDocument } from "./deliveries.generated.ts";
import { type Delivery, answerOf, nextTryOf } from "./rows.ts";

function SendAgain({ delivery }: { delivery: Delivery }): ReactNode {
  const sendAgain = useAction(SendWebhookAgainDocument);
  const send = async (): Promise<void> => {
    await sendAgain({ deliveryId: delivery.id });
    toastSuccess("Queued to be sent again");
  };
  return (
    <TaskButton variant="default" w="fit-content" run={send}>
      Send again
    </TaskButton>
  );
}

function Details({ delivery }: { delivery: Delivery }): ReactNode {
  const { impersonatorName } = useSession();
  const { event, failure, last_attempt_at: lastTry } = delivery;
  const status = deliveryStatus(delivery);
  const payload = JSON.stringify(payloadOf(delivery, location.origin), null, 2);
  const facts = [
    { label: "Status", value: <StatusBadge status={status} /> },
    { label: "Event", value: eventLabel(event) },
    { label: "Endpoint", value: delivery.endpoint?.name },
    { label: "Attempts", value: String(delivery.attempts) },
    { label: "Last try", value: lastTry && formatDateTime(lastTry) },
    { label: "Last answer", value: answerOf(delivery) },
    { label: "Next try", value: nextTryOf(delivery) },
    { label: "Message id", value: messageId(delivery), wide: true },
  ];
  return (
    <>
      <Facts facts={facts} />
      {failure && (
        <Notice colour={status.colour} role="status">
          {failure}
        </Notice>
      )}
      {event !== TEST_EVENT && !impersonatorName && <SendAgain delivery={delivery} />}
      <Stack gap="xs">
        <Group justify="space-between">
          <Title order={3}>Payload</Title>
          <CopyButton text={payload} size="xs">
            Copy payload
          </CopyButton>
        </Group>
        <Code block style={{ whiteSpace: "pre-wrap" }}>
          {payload}
        </Code>
      </Stack>
    </>
  );
}

/** It follows its own row, which new deliveries can push off the list's page. */
export function DeliveryPanel({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const only = { where: { id: { _eq: id } }, limit: 1, offset: 0 };
  const result = useLive(WebhookDeliveriesDocument, only);
  return (
    <SidePanel title="Delivery" onClose={onClose}>
      <Loaded result={result}>
        {({ webhook_delivery: [delivery] }) =>
          delivery ? (
            <Details delivery={delivery} />
          ) : (
            <Text>That delivery was not found. The log is kept for {KEPT_DAYS} days.</Text>
          )
        }
      </Loaded>
    </SidePanel>
  );
}
