import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import { formatDate } from "#domain/common";
import { useScanningProject } from "#web/features/findings/index.ts";
import { DeviceCoverage } from "#web/features/internal-scanning/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Columns } from "#web/ui/Columns.tsx";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { FirstStepButton } from "../FirstStepButton.tsx";
import { ScanningDashboardDocument } from "./DashboardPage.generated.ts";
import { Doubts } from "./Doubts.tsx";
import { LatestScan } from "./LatestScan.tsx";
import { SeverityPanel } from "./SeverityPanel.tsx";
import { TopFindings } from "./TopFindings.tsx";
import { TrendPanel } from "./TrendPanel.tsx";
import { UrgentCounts } from "./UrgentCounts.tsx";
import { type Standing, type Summary, trustedSummary } from "./standing.ts";

function NextSteps({ summary }: { summary: Summary }): ReactNode {
  const { pathTo } = useScanningProject();
  const deadline = summary.earliest_due_on;
  return (
    <Panel
      title="What to do next"
      description={
        deadline
          ? `The earliest deadline is ${formatDate(deadline)}.`
          : "No open finding has a deadline."
      }
    >
      <UrgentCounts summary={summary} listPath={pathTo("/findings")} />
    </Panel>
  );
}

function NotScanned(): ReactNode {
  const { kind, mayChange } = useScanningProject();
  const first = kind === "internal" ? "Have your devices report" : "Add targets and run a scan";
  return (
    <Panel>
      <EmptyState icon={Radar} title="Not scanned yet" action={<FirstStepButton />}>
        Nothing is known until a scan finishes.
        {mayChange && ` ${first}, or import a report from a scanner that you already use.`}
      </EmptyState>
    </Panel>
  );
}

/** The panels keep their places when the first results arrive, so that none loses its state. */
function Dashboard({ standing }: { standing: Standing }): ReactNode {
  const { kind } = useScanningProject();
  const summary = trustedSummary(standing);
  const [latest] = standing.latest;
  return (
    <>
      <Doubts standing={standing} />
      {summary ? <NextSteps summary={summary} /> : <NotScanned />}
      <Columns
        asideWidth={380}
        aside={
          <>
            {summary && <SeverityPanel summary={summary} />}
            {latest && <LatestScan scan={latest} />}
          </>
        }
      >
        {summary && <TrendPanel />}
        {kind === "internal" && <DeviceCoverage />}
      </Columns>
      {summary && <TopFindings />}
    </>
  );
}

export default function DashboardPage(): ReactNode {
  const { project } = useScanningProject();
  return (
    <Loaded result={useLive(ScanningDashboardDocument, { projectId: project.id })}>
      {({ project_by_pk: standing }) => standing && <Dashboard standing={standing} />}
    </Loaded>
  );
}
