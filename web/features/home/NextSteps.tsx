import { Box, Button, Group, Text } from "@mantine/core";
import { CircleCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, dayOf, plusDays } from "#domain/common";
import { EXPIRY_WARNING_DAYS, SELF_ASSESSMENT, projectPath } from "#domain/projects";
import { CountdownText } from "#web/features/projects/index.ts";
import { type SessionUser, useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import {
  HomeProjectsDocument,
  type HomeProjectsSubscription,
  type HomeProjectsSubscriptionVariables,
} from "./HomePage.generated.ts";

type Project = HomeProjectsSubscription["project"][number];
type Filter = HomeProjectsSubscriptionVariables["where"];

function waitingFor({ role, group, userId }: SessionUser): Filter[] {
  const unclaimed = { stage_id: { _eq: "marking" }, audited_by: { _is_null: true } };
  if (role === "auditor") return [unclaimed, { ...unclaimed, audited_by: { _eq: userId } }];
  if (group === "platform") return [unclaimed];
  const soon = plusDays(dayOf(new Date()), EXPIRY_WARNING_DAYS);
  return [
    { stage_id: { _eq: "in-progress" } },
    { stage_id: { _eq: "certification" }, expires_on: { _lt: soon } },
  ];
}

function stepOf({ stage_id, audited_by, self_assessment: counts }: Project): string {
  if (stage_id === "certification") return "The certificate is about to expire";
  if (stage_id === "marking") return audited_by ? "Finish the marking" : "Waiting for an auditor";
  if (!counts || counts.round > 0) return "Answer the questions that came back";
  const left = counts.questions_to_answer - counts.questions_answered;
  return left > 0 ? `${countOf(left, "question")} left to answer` : "Sign and send for marking";
}

function Step({ project }: { project: Project }): ReactNode {
  const { group } = useSession();
  const subject = `${project.organisation.name} · ${project.name}`;
  return (
    <Group component="li" gap="8px 24px">
      <Box flex="1 1 260px" miw={0}>
        <Text size="sm" fw={600}>
          {stepOf(project)}
        </Text>
        <Text size="sm" c="dimmed">
          {group === "customer" ? project.name : subject}
        </Text>
      </Box>
      <CountdownText project={project} />
      <Button
        component={Link}
        to={projectPath(group, project)}
        variant="light"
        size="xs"
        ml="auto"
        aria-label={`Open ${subject}`}
      >
        Open
      </Button>
    </Group>
  );
}

/** The five most urgent things that wait on this user's side. */
export function NextSteps(): ReactNode {
  const result = useLive(HomeProjectsDocument, {
    where: { project_type_id: { _eq: SELF_ASSESSMENT }, _or: waitingFor(useSession()) },
    order: [{ self_assessment: { resubmit_by: "asc" } }, { expires_on: "asc" }, { id: "asc" }],
  });
  return (
    <Panel title="What needs attention" flush>
      <Loaded result={result}>
        {({ project: projects }) =>
          projects.length === 0 ? (
            <EmptyState level={3} icon={CircleCheck} title="Nothing is waiting for you" />
          ) : (
            <Rows>
              {projects.map((project) => (
                <Step key={project.id} project={project} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Panel>
  );
}
