import { Box, Button, Group, Text, Title } from "@mantine/core";
import { HeartPulse } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import {
  FINISHED_STAGES,
  PROJECT_TYPES,
  type ProjectTypeId,
  SCANNING_TYPES,
  SELF_ASSESSMENT,
  projectPath,
} from "#domain/projects";
import { PROJECT_CREATORS, PROJECT_WORKERS } from "#domain/tenancy";
import { StartProjectButton } from "#web/features/projects/index.ts";
import { AskButton } from "#web/features/requests/index.ts";
import { useFlag, useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { EvidenceProjectsDocument } from "./FirstEvidence.generated.ts";

interface Way {
  type: ProjectTypeId;
  title: string;
  gives: string;
  /** What a worker does in a project that exists, and the page for it. */
  task: string;
  page: string;
}

const WAYS: Way[] = [
  {
    type: SELF_ASSESSMENT,
    title: "Cyber Essentials answers",
    gives: "They speak for all five controls, once they have been sent for marking.",
    task: "Answer the questions",
    page: "",
  },
  {
    type: SCANNING_TYPES.external,
    title: "A scan from the internet",
    gives: "It shows overdue fixes and exposed services. A report from your own scanner will do.",
    task: "Run or import a scan",
    page: "/dashboard",
  },
  {
    type: SCANNING_TYPES.internal,
    title: "Reports from devices",
    gives: "They show each device's system, updates, firewall and malware protection.",
    task: "Add the devices",
    page: "/target",
  },
];

interface Props {
  organisationId: string;
  way: Way;
  /** A project of that type that is under way. */
  projectId?: number;
}

/** Offers only what this reader's role can do. */
function WayAction({ organisationId, way, projectId }: Props): ReactNode {
  const { role, group } = useSession();
  const { name } = PROJECT_TYPES[way.type];
  if (projectId) {
    const project = { id: projectId, project_type_id: way.type, organisation_id: organisationId };
    return (
      <Button component={Link} to={projectPath(group, project, way.page)}>
        {PROJECT_WORKERS.includes(role) ? way.task : "See its progress"}
      </Button>
    );
  }
  if (!PROJECT_CREATORS.includes(role)) {
    return <AskButton variant="default" subject={`${name}: please set it up`} />;
  }
  const start = { organisationId, name, projectTypeId: way.type };
  return <StartProjectButton {...start} label="Start project" />;
}

export function FirstEvidence({ organisationId }: { organisationId: string }): ReactNode {
  const offersInternal = useFlag("internal-scanning");
  const ways = WAYS.filter(({ type }) => offersInternal || type !== SCANNING_TYPES.internal);
  return (
    <Panel flush>
      <EmptyState icon={HeartPulse} title="No evidence yet">
        Without evidence, all five controls are unknown. Any one of these makes a start.
      </EmptyState>
      <Loaded result={useLive(EvidenceProjectsDocument, { organisationId })}>
        {({ project: projects }) => {
          const open = projects.filter(({ stage_id }) => !FINISHED_STAGES.includes(stage_id));
          return (
            <Rows>
              {ways.map((way) => (
                <Group component="li" key={way.type} justify="space-between" gap="sm">
                  <Box flex="1 1 280px">
                    <Title order={3}>{way.title}</Title>
                    <Text size="sm" c="dimmed">
                      {way.gives}
                    </Text>
                  </Box>
                  <WayAction
                    organisationId={organisationId}
                    way={way}
                    projectId={open.find((each) => each.project_type_id === way.type)?.id}
                  />
                </Group>
              ))}
            </Rows>
          );
        }}
      </Loaded>
    </Panel>
  );
}
