import { Group, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import type { DisplayStatus } from "#domain/common";
import { PROOF_LABELS, obstaclesOf } from "#domain/scan-targets";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { UserText } from "#web/ui/UserText.tsx";
import classes from "../targets.module.css";
import type { ListedTarget } from "../use-targets.ts";

const ACTIVE: DisplayStatus = { label: "Active", colour: "green" };

export function TargetStanding({ target }: { target: ListedTarget }): ReactNode {
  const { is_active, ownership, proof, decision_reason } = target;
  const detail = proof
    ? `Proven by a ${PROOF_LABELS[proof]}`
    : ownership === "refused" && decision_reason;
  return (
    <Stack gap={4} className={classes.standing}>
      <Group gap={6}>
        {(is_active ? [ACTIVE] : obstaclesOf(target)).map((status) => (
          <StatusBadge key={status.label} status={status} />
        ))}
      </Group>
      {detail && (
        <UserText size="xs" c="dimmed">
          {detail}
        </UserText>
      )}
    </Stack>
  );
}
