import { Paper, Progress, SimpleGrid, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { dayOf, formatDate } from "#domain/common";
import {
  DAYS_TO_FIX,
  type FixClock,
  fixClock,
  priorityLabel,
  priorityReason,
  timeLeftInWords,
} from "#domain/findings";
import { clockColour } from "../badges.tsx";
import type { Finding } from "./use-finding.ts";

function Tile(props: { label: string; value: string; children: ReactNode }): ReactNode {
  return (
    <Paper withBorder radius="md" p="sm" h="100%" fz="sm">
      <Text size="xs" c="dimmed">
        {props.label}
      </Text>
      <Text fw={650} c="var(--tone, inherit)" mb={4}>
        {props.value}
      </Text>
      {props.children}
    </Paper>
  );
}

const CLOCK = `${DAYS_TO_FIX}-day deadline`;

function RunningClock({ clock }: { clock: FixClock }): ReactNode {
  const started = formatDate(clock.startedOn);
  return (
    <div data-colour={clockColour(clock.daysLeft)}>
      <Tile label={CLOCK} value={timeLeftInWords(clock.daysLeft)}>
        <Progress aria-label="Time used" value={clock.used * 100} color="var(--tone)" mb={6} />
        Due by {formatDate(clock.dueOn)}.{" "}
        {clock.isFromFirstSeen
          ? `The report gives no date for the fix's release, so first seen (${started}) stands ` +
            "in for it. The true deadline may be earlier."
          : `The fix was released on ${started}.`}
      </Tile>
    </div>
  );
}

export function Urgency({ finding }: { finding: Finding }): ReactNode {
  const clock = fixClock(finding, dayOf(new Date()));
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
      <Tile label="Priority" value={priorityLabel(finding.priority)}>
        {priorityReason(finding, clock?.daysLeft)}
      </Tile>
      {clock ? (
        <RunningClock clock={clock} />
      ) : (
        <Tile label={CLOCK} value="Does not apply">
          {finding.lacks_fix
            ? "The scanner says that the vendor has released no fix."
            : "It applies to critical and high findings, and to a CVSS v3 score of 7 or more."}
        </Tile>
      )}
    </SimpleGrid>
  );
}
