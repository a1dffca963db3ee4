import { Anchor, Box, Group, Skeleton, Stack, Text } from "@mantine/core";
import { type ReactNode, Suspense, lazy } from "react";
import { Link } from "react-router-dom";
import { STAFF_SELF_ASSESSMENT_PATH } from "#domain/projects";
import { useSession } from "#web/lib/session.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StageCountsDocument } from "./StageCounts.generated.ts";

// Charts are a large download, so the page and its figures never wait for them.
const BarChart = lazy(() => import("#web/ui/BarChart.tsx"));

const HEIGHT = 210;

export function StageCounts(): ReactNode {
  const listPath = useSession().group === "platform" ? STAFF_SELF_ASSESSMENT_PATH : "/assessments";
  return (
    <Panel title="Cyber Essentials by stage">
      <Loaded result={useLive(StageCountsDocument, {})}>
        {({ project_stage }) => {
          const stages = project_stage.map(({ id, name, projects_aggregate }) => ({
            id,
            label: name,
            value: projects_aggregate.aggregate?.count ?? 0,
          }));
          return (
            <Group gap={40} wrap="nowrap">
              <Stack component="ul" gap="sm" w={{ base: "100%", sm: 200 }} m={0} p={0}>
                {stages.map(({ id, label, value }) => (
                  <Group key={id} component="li" justify="space-between">
                    <Anchor component={Link} to={`${listPath}?view=${id}`} size="sm" fw={500}>
                      {label}
                    </Anchor>
                    <Text size="sm" fw={650}>
                      {value}
                    </Text>
                  </Group>
                ))}
              </Stack>
              <Box flex={1} miw={0} visibleFrom="sm">
                <Suspense fallback={<Skeleton h={HEIGHT} />}>
                  <BarChart bars={stages} height={HEIGHT} />
                </Suspense>
              </Box>
            </Group>
          );
        }}
      </Loaded>
    </Panel>
  );
}
