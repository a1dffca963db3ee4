import { Anchor, Group, SimpleGrid, Text, VisuallyHidden } from "@mantine/core";
import { Circle, CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { ChecklistStep } from "#domain/platform";
import { roleLabel } from "#domain/tenancy";
import { useSession } from "#web/lib/session.ts";
import { useAction } from "#web/lib/use-action.ts";
import { useRead } from "#web/lib/use-live.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import {
  DismissGettingStartedDocument,
  GettingStartedDocument,
} from "./GettingStartedPanels.generated.ts";
import { INTRODUCTIONS, STEP_LINKS } from "./getting-started-texts.ts";

function Step({ step, isDone }: { step: string; isDone: boolean }): ReactNode {
  const { label, to } = STEP_LINKS[step as ChecklistStep];
  const Icon = isDone ? CircleCheck : Circle;
  return (
    <Group component="li" gap="xs" wrap="nowrap" data-colour={isDone ? "green" : "grey"}>
      <Icon size={20} color="var(--tone)" style={{ flex: "none" }} aria-hidden />
      <VisuallyHidden>{isDone ? "Done: " : "To do: "}</VisuallyHidden>
      {isDone ? (
        <Text size="sm" c="dimmed">
          {label}
        </Text>
      ) : (
        <Anchor component={Link} to={to} size="sm" fw={600}>
          {label}
        </Anchor>
      )}
    </Group>
  );
}

/** An extra, so it takes no room while it loads or if it cannot. */
export default function GettingStartedPanels(): ReactNode {
  const { role } = useSession();
  const { data, retry } = useRead(GettingStartedDocument, {});
  const dismiss = useAction(DismissGettingStartedDocument);
  if (!data) return null;
  const { showsWelcome, steps } = data.gettingStarted;
  const done = steps.filter(({ isDone }) => isDone).length;
  const closer = (panel: string, label: string): ReactNode => (
    <TaskButton variant="default" size="xs" run={() => dismiss({ panel }).then(retry)}>
      {label}
    </TaskButton>
  );
  return (
    <>
      {showsWelcome && (
        <Panel
          title={`Your role: ${roleLabel(role).toLowerCase()}`}
          description={INTRODUCTIONS[role]}
          aside={closer("welcome", "Got it")}
        />
      )}
      {done < steps.length && (
        <Panel
          title="Getting started"
          description={`${done} of ${steps.length} done`}
          aside={closer("checklist", "Hide this list")}
        >
          <SimpleGrid component="ul" cols={{ base: 1, sm: 2, xl: 4 }} spacing="sm" m={0} p={0}>
            {steps.map((each) => (
              <Step key={each.step} {...each} />
            ))}
          </SimpleGrid>
        </Panel>
      )}
    </>
  );
}
