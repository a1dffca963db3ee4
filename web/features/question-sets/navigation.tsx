import { Anchor, Box, Group, NavLink, Text } from "@mantine/core";
import { Circle, CircleAlert, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { DisplayStatus } from "#domain/common";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";

interface Place {
  name: string;
  to: string;
  status: DisplayStatus;
  /** Shown with the status. */
  note?: ReactNode;
}

interface Props<More> {
  title: string | undefined;
  places: (Place & More)[];
}

const ICONS: Record<string, typeof Circle> = {
  Completed: CircleCheck,
  Passed: CircleCheck,
  Failed: CircleAlert,
  "Further Information Required": CircleAlert,
  "Not Saved": CircleAlert,
};

/** A questionnaire's categories, each with its status in words. */
export function TaskList({ title, places }: Props<{ description: string }>): ReactNode {
  return (
    <Panel title={title} flush>
      <Rows>
        {places.map(({ name, description, to, status, note }) => (
          <Group key={to} component="li" justify="space-between" gap="6px 24px">
            <Box flex="1 1 260px">
              <Anchor component={Link} to={to} fw={600}>
                {name}
              </Anchor>
              <Text size="sm" c="dimmed">
                {description}
              </Text>
            </Box>
            <Group gap="xs">
              {note}
              <StatusBadge status={status} />
            </Group>
          </Group>
        ))}
      </Rows>
    </Panel>
  );
}

/** The pages of the category that the user is in, so that they can see ahead and jump about. */
export function Outline({ title, places }: Props<{ isCurrent: boolean }>): ReactNode {
  return (
    <Panel title={title} flush>
      <Box pb="xs">
        {places.map(({ name, to, status, note, isCurrent }) => {
          const Icon = ICONS[status.label] ?? Circle;
          return (
            <NavLink
              key={to}
              component={Link}
              to={to}
              aria-current={isCurrent ? "page" : undefined}
              label={name}
              rightSection={note}
              noWrap
              px="lg"
              py={5}
              data-colour={status.colour}
              leftSection={
                <Icon size={16} color="var(--tone)" role="img" aria-label={status.label} />
              }
            />
          );
        })}
      </Box>
    </Panel>
  );
}
