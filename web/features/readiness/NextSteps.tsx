import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import { type ControlResult, nextSteps } from "#domain/readiness";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { PlaceLink } from "./PlaceLink.tsx";
import { ReadinessMark } from "./ReadinessBadge.tsx";

const SHOWN = 5;

interface Props {
  organisationId: string;
  controls: ControlResult[];
}

export function NextSteps({ organisationId, controls }: Props): ReactNode {
  const steps = nextSteps(controls);
  if (steps.length === 0) {
    return <Panel title="What to do next" description="Nothing needs putting right today." />;
  }
  const description =
    steps.length > SHOWN
      ? `The first ${SHOWN} of ${steps.length}. The rest are under their controls.`
      : "The most serious first.";
  return (
    <Panel title="What to do next" description={description} flush>
      <Rows>
        {steps.slice(0, SHOWN).map(({ text, place, status }, index) => (
          <Group component="li" key={index} gap="sm" wrap="nowrap" align="flex-start">
            <ReadinessMark status={status} />
            <PlaceLink organisationId={organisationId} place={place}>
              {text}
            </PlaceLink>
          </Group>
        ))}
      </Rows>
    </Panel>
  );
}
