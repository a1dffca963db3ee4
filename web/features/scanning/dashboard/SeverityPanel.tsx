import { Anchor, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { countOf, formatCount } from "#domain/common";
import { withFilter } from "#domain/findings";
import { useScanningProject } from "#web/features/findings/index.ts";
import { Panel } from "#web/ui/Panel.tsx";
import { SeverityBars } from "../SeverityBars.tsx";
import { type Summary, openCount } from "./standing.ts";

export function SeverityPanel({ summary }: { summary: Summary }): ReactNode {
  const { pathTo } = useScanningProject();
  const listPath = pathTo("/findings");
  return (
    <Panel
      title="Open by severity"
      description={`${countOf(openCount(summary), "finding")} on ${countOf(summary.hosts, "host")}`}
    >
      <SeverityBars counts={summary} listPath={listPath} />
      <Group gap="lg">
        <Anchor component={Link} to={withFilter(listPath, { status: "accepted" })} size="sm">
          {formatCount(summary.accepted)} accepted
        </Anchor>
        <Anchor component={Link} to={pathTo("/fixed")} size="sm">
          {formatCount(summary.fixed)} fixed
        </Anchor>
      </Group>
    </Panel>
  );
}
