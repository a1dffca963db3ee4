import { Group, Skeleton, Text } from "@mantine/core";
import { type ReactNode, Suspense, lazy } from "react";
import { dayOf, formatCount, formatDate } from "#domain/common";
import { SEVERITIES, SEVERITY_LABELS } from "#domain/findings";
import { type TrendPoint, dailyTrend } from "#domain/scanning";
import { useScanningProject } from "#web/features/findings/index.ts";
import { useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { FilterSelect } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { SeverityName } from "../SeverityBars.tsx";
import classes from "../scanning.module.css";
import { FindingTrendDocument } from "./DashboardPage.generated.ts";

// Charts are a large download, so the page and its figures never wait for them.
const TrendChart = lazy(() => import("./TrendChart.tsx"));

const HEIGHT = 190;
const USUAL_DAYS = 90;
const OTHER_PERIODS = [
  { value: "30", label: "Last 30 days" },
  { value: "365", label: "Last year" },
];

/** Informational findings are often so many that they would flatten the other lines. */
const CHARTED = SEVERITIES.filter((severity) => severity !== "informational");

function TrendTable({ points }: { points: TrendPoint[] }): ReactNode {
  const changes = points.filter(({ isCarried }, index) => !isCarried || index === 0);
  return (
    <details className={classes.figures}>
      <summary>Show as a table</summary>
      <DataTable
        label="Open findings on each day that they changed"
        rows={changes.map((point) => ({ ...point, id: point.day })).toReversed()}
        empty={null}
        columns={[
          { label: "From", cell: ({ day }) => formatDate(day) },
          ...SEVERITIES.map((severity) => ({
            label: SEVERITY_LABELS[severity],
            align: "end" as const,
            cell: (point: TrendPoint) => formatCount(point[severity]),
          })),
        ]}
      />
    </details>
  );
}

function Trend({ points }: { points: TrendPoint[] }): ReactNode {
  if (points.length === 0) return <Text size="sm">The trend begins with the first results.</Text>;
  return (
    <>
      <Group gap="4px 16px" aria-hidden>
        {CHARTED.map((severity) => (
          <SeverityName key={severity} severity={severity} />
        ))}
      </Group>
      <Suspense fallback={<Skeleton h={HEIGHT} />}>
        <TrendChart points={points} severities={CHARTED} height={HEIGHT} />
      </Suspense>
      {points.length === 1 && (
        <Text size="sm" c="dimmed">
          The first results are from today, so there are no lines yet.
        </Text>
      )}
      <TrendTable points={points} />
    </>
  );
}

export function TrendPanel(): ReactNode {
  const { project } = useScanningProject();
  const periods = OTHER_PERIODS.map(({ value }) => value);
  const days = Number(useUrlState().oneOf("days", periods) ?? USUAL_DAYS);
  // A day has one row at most, so one more than the days reaches the counts that they began with.
  const result = useLive(FindingTrendDocument, { projectId: project.id, limit: days + 1 });
  const all = `Last ${USUAL_DAYS} days`;
  return (
    <Panel
      title="Open findings over time"
      aside={<FilterSelect name="days" label="Period" all={all} options={OTHER_PERIODS} />}
    >
      <Loaded result={result}>
        {({ finding_trend: rows }) => <Trend points={dailyTrend(rows, dayOf(new Date()), days)} />}
      </Loaded>
    </Panel>
  );
}
