import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Day, formatDate } from "#domain/common";
import { type Outlook, relativeDay } from "#domain/readiness";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { PlaceLink } from "./PlaceLink.tsx";

interface Props {
  organisationId: string;
  outlook: Outlook;
  today: Day;
}

export function ComingUp({ organisationId, outlook, today }: Props): ReactNode {
  const description =
    outlook.length > 0
      ? "What happens if nothing is done."
      : "Nothing is known to fall due in the next year.";
  return (
    <Panel title="Coming up" description={description} flush>
      {outlook.length > 0 && (
        <Rows>
          {outlook.map(({ on, text, place }, index) => (
            <li key={index} style={{ overflowWrap: "anywhere" }}>
              <Text size="xs" c="dimmed">
                <time dateTime={on}>{formatDate(on)}</time>, {relativeDay(on, today)}
              </Text>
              <PlaceLink organisationId={organisationId} place={place} fw={500} display="block">
                {text}
              </PlaceLink>
            </li>
          ))}
        </Rows>
      )}
    </Panel>
  );
}
