import { Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Day, formatDate } from "#domain/common";
import {
  type ControlResult,
  type DatedSource,
  type Reason,
  controlLabel,
  describeBasis,
  relativeDay,
} from "#domain/readiness";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { PlaceLink } from "./PlaceLink.tsx";
import { ReadinessBadge, ReadinessMark } from "./ReadinessBadge.tsx";

function ReasonRow(props: { organisationId: string; reason: Reason }): ReactNode {
  const { status, text, requirement, step } = props.reason;
  return (
    <Group component="li" gap="sm" wrap="nowrap" align="flex-start">
      <ReadinessMark status={status} />
      <Stack gap={2} miw={0} align="flex-start" style={{ overflowWrap: "anywhere" }}>
        <Text size="sm">{text}</Text>
        {status !== "pass" && (
          <Text size="xs" c="dimmed">
            Requirement: {requirement}
          </Text>
        )}
        {step && (
          <PlaceLink organisationId={props.organisationId} place={step.place}>
            {step.text}
          </PlaceLink>
        )}
      </Stack>
    </Group>
  );
}

function ageOf({ on, staleOn }: DatedSource, today: Day): string {
  const age = `${formatDate(on)}, ${relativeDay(on, today)}`;
  return staleOn <= today ? `${age}: too old to support a pass` : age;
}

interface Props {
  organisationId: string;
  result: ControlResult;
  today: Day;
}

export function ControlPanel({ organisationId, result, today }: Props): ReactNode {
  const { control, status, reasons, sources, restsOn } = result;
  return (
    <Panel
      id={control}
      title={controlLabel(control)}
      description={describeBasis(restsOn)}
      aside={<ReadinessBadge status={status} />}
      flush
    >
      <Rows>
        {reasons.map((reason, index) => (
          <ReasonRow key={index} organisationId={organisationId} reason={reason} />
        ))}
        {sources.length > 0 && (
          <Stack component="li" gap={4} bg="var(--page)">
            <Text size="xs" fw={600}>
              Evidence
            </Text>
            {sources.map((source, index) => (
              <Text key={index} size="xs" c="dimmed">
                <PlaceLink
                  organisationId={organisationId}
                  place={source.place}
                  size="xs"
                  underline="always"
                  fw={500}
                >
                  {source.label}
                </PlaceLink>{" "}
                · {ageOf(source, today)}
              </Text>
            ))}
          </Stack>
        )}
      </Rows>
    </Panel>
  );
}
