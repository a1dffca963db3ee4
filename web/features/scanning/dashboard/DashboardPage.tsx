import type { ReactNode } from "react";
import { type Day, dayOf, formatDate, joined } from "#domain/common";
import { useScanningProject } from "#web/features/findings/index.ts";
import { DeviceCoverage } from "#web/features/internal-scanning/index.ts";
import { QualysStatus } from "#web/features/qualys/index.ts";
import { ScanControls } from "#web/features/scans/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import classes from "../scanning.module.css";
import { ScanningDashboardDocument } from "./DashboardPage.generated.ts";
import { Doubts } from "./Doubts.tsx";
import { LatestScan } from "./LatestScan.tsx";
import { SeverityPanel } from "./SeverityPanel.tsx";
import { TopFindings } from "./TopFindings.tsx";
import { TrendPanel } from "./TrendPanel.tsx";
import { UrgentCounts } from "./UrgentCounts.tsx";
import { type Standing, type Summary, trustedSummary } from "./standing.ts";

function deadlineInWords(earliest: Day | null): string {
  if (!earliest) return "No open finding has a deadline.";
  const lead =
    earliest < dayOf(new Date()) ? "The oldest deadline passed on" : "The next deadline is";
  return `${lead} ${formatDate(earliest)}.`;
}

function NextSteps({ summary }: { summary: Summary }): ReactNode {
  const { pathTo } = useScanningProject();
  return (
    <Panel title="What to do next" description={deadlineInWords(summary.earliest_due_on)}>
      <UrgentCounts summary={summary} listPath={pathTo("/findings")} withSevere />
    </Panel>
  );
}

/** The panel beneath it gives the steps to a first scan. */
function NotScanned(): ReactNode {
  const { mayChange } = useScanningProject();
  const description = joined(
    " ",
    "Nothing is known until a scan finishes.",
    mayChange && "You can also import a report from a scanner that you already use.",
  );
  return <Panel title="Not scanned yet" description={description} />;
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
      <div className={classes.pair}>
        {kind === "internal" ? <DeviceCoverage /> : <ScanControls />}
        {latest && <LatestScan scan={latest} />}
      </div>
      {kind === "internal" && <QualysStatus />}
      {summary && (
        <>
          <div className={classes.pair}>
            <TrendPanel />
            <SeverityPanel summary={summary} />
          </div>
          <TopFindings />
        </>
      )}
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
