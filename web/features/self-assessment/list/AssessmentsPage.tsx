import { Box, Text } from "@mantine/core";
import { ClipboardCheck } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { SELF_ASSESSMENT } from "#domain/projects";
import { ProjectTable } from "#web/features/projects/index.ts";
import { useSession } from "#web/lib/session.ts";
import { together, useLive } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, SearchBox } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import { ClaimButton } from "../ClaimButton.tsx";
import { AssessmentCountDocument, AssessmentsDocument } from "./AssessmentsPage.generated.ts";
import { type View, viewsFor } from "./views.ts";

function Results({ view }: { view: View }): ReactNode {
  const { role, group } = useSession();
  const url = useUrlState();
  const match = { _ilike: containing(url.get("search")) };
  const isFound = { _or: [{ name: match }, { organisation: { name: match } }] };
  const where = { project_type_id: { _eq: SELF_ASSESSMENT }, _and: [view.where, isFound] };
  const result = together(
    useLive(AssessmentsDocument, { where, order: view.order, ...url.paging }),
    useLive(AssessmentCountDocument, { where }),
  );
  const unassigned: ComponentProps<typeof ProjectTable>["unassigned"] = (project) =>
    role === "auditor" && project.stage_id === "marking" ? (
      <ClaimButton size="xs" project={project} />
    ) : (
      <Text size="sm" c="dimmed">
        None
      </Text>
    );
  const none = <EmptyState icon={ClipboardCheck} title={view.whenEmpty} />;
  return (
    <Loaded result={result}>
      {({ project, project_aggregate }) => (
        <>
          <ProjectTable
            projects={project}
            showOwner={group !== "customer"}
            unassigned={group === "platform" ? unassigned : undefined}
            empty={url.get("search") ? <NoMatches /> : none}
          />
          <Pager total={project_aggregate.aggregate?.count} />
        </>
      )}
    </Loaded>
  );
}

export default function AssessmentsPage(): ReactNode {
  const views = viewsFor(useSession());
  const url = useUrlState();
  const view = views.find(({ id }) => id === url.get("view")) ?? views[0];
  return (
    <>
      <PageHeader title="Cyber Essentials assessments" description="This list updates by itself." />
      <TabLinks
        label="Views"
        current={view.label}
        tabs={views.map(({ id, label }) => ({ label, to: `?view=${id}` }))}
      />
      <Panel flush>
        <Box px="lg" py="md">
          <SearchBox label="Search by organisation or project" />
        </Box>
        <Results key={view.id} view={view} />
      </Panel>
    </>
  );
}
