import { Code, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { countOf, formatDateTime } from "#domain/common";
import { deliveryPath } from "#domain/mdr-sources";
import { useAction } from "#web/lib/use-action.ts";
import { CopyButton } from "#web/ui/CopyButton.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  type MdrSourceUpkeepSubscription,
  RetireOldMdrKeyDocument,
} from "./SourcesPanel.generated.ts";
import type { Source } from "./use-mdr.ts";

export type Upkeep = MdrSourceUpkeepSubscription["mdr_source"][number];

interface Props {
  source: Source;
  upkeep: Upkeep;
}

function lastUse({ last_used_at }: Upkeep["keys"][number]): string {
  return last_used_at ? `was last used on ${formatDateTime(last_used_at)}` : "has not been used";
}

function Overlap({ source, upkeep: { keys } }: Props): ReactNode {
  const retire = useAction(RetireOldMdrKeyDocument);
  const [now] = useState(() => new Date());
  const old = keys.find(({ expires_at }) => expires_at !== null);
  const current = keys.find((key) => key !== old);
  if (!old?.expires_at || !current || new Date(old.expires_at) <= now) return null;
  return (
    <Notice colour="blue" title={`The old key works until ${formatDateTime(old.expires_at)}`}>
      <Text inherit>
        It {lastUse(old)}, and the new key {lastUse(current)}.
      </Text>
      <TaskButton variant="default" size="xs" mt={8} run={() => retire({ sourceId: source.id })}>
        Stop the old key now
      </TaskButton>
    </Notice>
  );
}

/** What only those who manage a source are shown of it. */
export function SourceUpkeep({ source, upkeep }: Props): ReactNode {
  const address = location.origin + deliveryPath(source.id);
  const [latest] = upkeep.unreadable;
  const unreadable = upkeep.unreadable_aggregate.aggregate?.count ?? 0;
  return (
    <>
      {source.kind !== "graph" && (
        <Group gap="xs">
          <Code p={6} style={{ wordBreak: "break-all" }}>
            POST {address}
          </Code>
          <CopyButton text={address} size="xs" aria-label={`Copy address of ${source.name}`}>
            Copy address
          </CopyButton>
        </Group>
      )}
      {source.kind !== "graph" && upkeep.keys.length === 0 && (
        <Notice colour="orange" title="This source has no signing key">
          Its key was stopped by the move to another partner, so its alerts are refused. Choose
          Rotate key, and give the new one to the sender.
        </Notice>
      )}
      <Overlap source={source} upkeep={upkeep} />
      {latest && (
        <Notice colour="orange" title={`${countOf(unreadable, "alert")} could not be read`}>
          {unreadable > 1 && "The latest: "}
          {latest.reason} The firm’s admins have what was sent.
        </Notice>
      )}
    </>
  );
}
