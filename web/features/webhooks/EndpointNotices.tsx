import { Code, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatDateTime } from "#domain/common";
import { FAILING_DAYS } from "#domain/webhooks";
import { useAction } from "#web/lib/use-action.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { RetireOldWebhookSecretDocument } from "./endpoints.generated.ts";
import type { Endpoint } from "./rows.ts";

/** An endpoint low in the list would otherwise show its secret out of sight. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView({ block: "center" });
}

export function NewSecretNotice({ text }: { text: string }): ReactNode {
  return (
    <Notice
      ref={reveal}
      colour="green"
      title="Copy the signing secret now. It is not shown again."
      role="status"
    >
      <Text inherit>Any Standard Webhooks library can check a message’s signature with it.</Text>
      <Group gap="xs" mt="xs">
        <Code fz="sm" p="xs" bg="white" style={{ wordBreak: "break-all" }}>
          {text}
        </Code>
        <CopyButton text={text}>Copy secret</CopyButton>
      </Group>
    </Notice>
  );
}

export function HealthNotice({ endpoint }: { endpoint: Endpoint }): ReactNode {
  const { turned_off_because: because, failing_since: since } = endpoint;
  if (because) {
    return (
      <Notice colour="red" title="The portal turned this endpoint off">
        {because} Once it is mended, turn it on and send again what it had not taken.
      </Notice>
    );
  }
  if (!since) return null;
  return (
    <Notice colour="orange" title={`Every attempt has failed since ${formatDateTime(since)}`}>
      Messages are tried again by themselves. After {FAILING_DAYS} days of this, it is turned off.
    </Notice>
  );
}

interface OverlapProps {
  endpoint: Endpoint;
  mayManage: boolean;
}

export function OverlapNotice({ endpoint, mayManage }: OverlapProps): ReactNode {
  const retire = useAction(RetireOldWebhookSecretDocument);
  const [now] = useState(() => new Date());
  const end = endpoint.secrets.find(({ expires_at }) => expires_at !== null)?.expires_at;
  if (!end || new Date(end) <= now) return null;
  const stop = (): Promise<unknown> => retire({ endpointId: endpoint.id });
  return (
    <Notice colour="blue" title={`The old secret signs too until ${formatDateTime(end)}`}>
      <Text inherit>Until then, a receiver can check a message with either.</Text>
      {mayManage && (
        <TaskButton variant="default" size="xs" mt={8} run={stop}>
          Stop the old secret now
        </TaskButton>
      )}
    </Notice>
  );
}
