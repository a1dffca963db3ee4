import { Text } from "@mantine/core";
import { Flame } from "lucide-react";
import type { ReactNode } from "react";
import { type Day, type StatusColour, dayOf, daysBetween } from "#domain/common";
import { DUE_SOON_DAYS, findingStanding, priorityLabel, timeLeftInWords } from "#domain/findings";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import classes from "./findings.module.css";

export function FindingStatusBadge(props: {
  finding: Parameters<typeof findingStanding>[0];
}): ReactNode {
  return <StatusBadge status={findingStanding(props.finding)} />;
}

export function ExploitedBadge(): ReactNode {
  return (
    <span className={classes.exploited} data-colour="red">
      <Flame size={13} aria-hidden />
      Known exploited
    </span>
  );
}

export function PriorityText({ priority }: { priority: number }): ReactNode {
  return (
    <span className={classes.priority} data-priority={priority}>
      {priorityLabel(priority)}
    </span>
  );
}

export function clockColour(daysLeft: number): StatusColour {
  if (daysLeft < 0) return "red";
  return daysLeft < DUE_SOON_DAYS ? "orange" : "grey";
}

export function DeadlineText({ dueOn }: { dueOn: Day }): ReactNode {
  const daysLeft = daysBetween(dayOf(new Date()), dueOn);
  return (
    <Text span size="sm" fw={500} c="var(--tone)" data-colour={clockColour(daysLeft)}>
      {timeLeftInWords(daysLeft)}
    </Text>
  );
}
