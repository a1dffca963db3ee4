import { Button, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, Navigate, useParams } from "react-router-dom";
import { positionIn, unfinishedReplies } from "#domain/question-sets";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { FlagCount } from "../flags/FlagCount.tsx";
import { ConfirmSection } from "../renewal/ConfirmSection.tsx";
import { sectionStatus } from "../renewal/standing.ts";
import { pageOf, useWorkspace } from "../workspace.ts";
import { MarkedAnswers } from "./MarkedAnswers.tsx";

export default function SectionPage(): ReactNode {
  const { slug } = useParams();
  const workspace = useWorkspace();
  const { project, entries, sections, may, pathTo } = workspace;
  const index = sections.findIndex((section) => section.slug === slug);
  const position = index >= 0 ? positionIn(sections, index) : undefined;
  if (!position) {
    // Other answers can hide a whole section, as a partial scope hides insurance.
    const isHidden = entries.some(({ question }) => question.category_slug === slug);
    return <Navigate to={isHidden ? pathTo() : "/404"} replace />;
  }

  const { current, previous, next } = position;
  const unfinished = unfinishedReplies(entries).find((entry) => current.entries.includes(entry));
  const status = sectionStatus(workspace, current);
  const start = unfinished && may("answer") && (
    <Button component={Link} to={pathTo(pageOf(unfinished))}>
      Answer this section
    </Button>
  );
  return (
    <>
      <PageHeader
        title={current.name}
        description={current.description}
        back={{ to: pathTo(), label: `${project.organisation.name}: ${project.name}` }}
        badge={
          <>
            <StatusBadge status={status} />
            <FlagCount entries={current.entries} />
          </>
        }
        actions={start}
      />
      <Panel flush>
        <MarkedAnswers entries={current.entries} />
      </Panel>
      <ConfirmSection section={current} />
      <Group justify="space-between">
        {previous && (
          <Button component={Link} to={pathTo(`/${previous.slug}`)} variant="default">
            Previous: {previous.name}
          </Button>
        )}
        <Button
          component={Link}
          to={pathTo(next ? `/${next.slug}` : "/check-answers")}
          variant="default"
          ml="auto"
        >
          Next: {next?.name ?? "Check your answers"}
        </Button>
      </Group>
    </>
  );
}
