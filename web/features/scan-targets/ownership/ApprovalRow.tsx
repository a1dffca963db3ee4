import { Anchor, Button, Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDateTime, joined } from "#domain/common";
import { projectPath } from "#domain/projects";
import { TARGETS_PAGE } from "#domain/scan-targets";
import { UserText } from "#web/ui/UserText.tsx";
import { TargetNames } from "../TargetNames.tsx";
import type { ApprovalTargetsSubscription } from "./ApprovalsPage.generated.ts";
import type { Decision } from "./DecisionDialog.tsx";

type Target = ApprovalTargetsSubscription["scan_target"][number];
type Batch = [Target, ...Target[]];

/** Groups the targets that were asked about, or decided, in one go. */
export function togetherAsAsked(targets: Target[]): Batch[] {
  const batches = new Map<string, Batch>();
  for (const target of targets) {
    const key = `${target.project.id} ${target.ownership_changed_at}`;
    const earlier = batches.get(key);
    batches.set(key, earlier ? [...earlier, target] : [target]);
  }
  return [...batches.values()];
}

interface Props {
  targets: Batch;
  onDecide: (decision: Decision) => void;
}

export function ApprovalRow({ targets, onDecide }: Props): ReactNode {
  const [{ project, ownership, ownership_changed_at: changedAt, ...first }] = targets;
  const isWaiting = ownership === "requested";
  const who = isWaiting ? first.requested_by_name : first.decided_by_name;
  const event = joined(" by ", isWaiting ? "Asked" : "Decided", who);
  const decide = (isApproved: boolean) => () =>
    onDecide({ projectId: project.id, targets, isApproved });
  return (
    <Group component="li" justify="space-between" gap="sm">
      <Stack flex="1 1 280px" miw={0} gap={6} align="flex-start">
        <Anchor
          component={Link}
          size="sm"
          fw={600}
          to={projectPath("platform", project, TARGETS_PAGE)}
        >
          {project.organisation.name}: {project.name}
        </Anchor>
        <TargetNames values={targets.map(({ value }) => value)} />
        <UserText>{isWaiting ? first.request_note : first.decision_reason}</UserText>
        {isWaiting && first.decision_reason && (
          <UserText c="dimmed">Refused before: {first.decision_reason}</UserText>
        )}
        <UserText size="xs" c="dimmed">
          {joined(" on ", event, changedAt && formatDateTime(changedAt))}
        </UserText>
      </Stack>
      <Group gap="xs">
        {ownership !== "proven" && (
          <Button variant={isWaiting ? "filled" : "default"} onClick={decide(true)}>
            Approve
          </Button>
        )}
        {ownership !== "refused" && (
          <Button variant="default" onClick={decide(false)}>
            {isWaiting ? "Refuse" : "Take back"}
          </Button>
        )}
      </Group>
    </Group>
  );
}
