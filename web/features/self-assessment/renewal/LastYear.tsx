import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { ATTENTION_STATUSES, attentionCount } from "#domain/renewal";
import { RenewalNotes } from "#web/features/renewal/index.ts";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { type Entry, useWorkspace } from "../workspace.ts";
import { attentionsOn, byAttention } from "./standing.ts";

/** On a question's own page. */
export function LastYear({ entry }: { entry: Entry }): ReactNode {
  const workspace = useWorkspace();
  const history = workspace.renewal?.histories.get(entry.id);
  return history && <RenewalNotes history={history} attentions={attentionsOn(workspace, entry)} />;
}

/** In a list of answers. */
export function RenewalBadges({ entry }: { entry: Entry }): ReactNode {
  const attentions = attentionsOn(useWorkspace(), entry);
  if (attentions.length === 0) return null;
  return (
    <Group gap="xs">
      {attentions.map((attention) => (
        <StatusBadge key={attention} status={ATTENTION_STATUSES[attention]} />
      ))}
    </Group>
  );
}

/** In the list of sections, where the count of flags already has the contradicted answers. */
export function RenewalCounts({ entries }: { entries: Entry[] }): ReactNode {
  const groups = byAttention(useWorkspace(), entries).filter(([each]) => each !== "contradicted");
  return groups.map(([attention, { length }]) => (
    <StatusBadge
      key={attention}
      status={{ ...ATTENTION_STATUSES[attention], label: attentionCount(attention, length) }}
    />
  ));
}
