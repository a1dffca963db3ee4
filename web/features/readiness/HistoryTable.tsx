import type { ReactNode } from "react";
import { formatDate } from "#domain/common";
import {
  type HistoryDay,
  type HistoryPeriod,
  READINESS_CONTROLS,
  READINESS_LABELS,
  asReadiness,
  periodsOf,
} from "#domain/readiness";
import { type Column, DataTable } from "#web/ui/DataTable.tsx";
import { ReadinessBadge } from "./ReadinessBadge.tsx";
import classes from "./readiness.module.css";

type Row = HistoryDay & { id: string };

function datesOf({ day, lastDay }: HistoryPeriod<Row>): string {
  return day === lastDay ? formatDate(day) : `${formatDate(day)} to ${formatDate(lastDay)}`;
}

const COLUMNS: Column<HistoryPeriod<Row>>[] = [
  { label: "Days", cell: datesOf },
  { label: "Overall", cell: ({ status }) => <ReadinessBadge status={asReadiness(status)} /> },
  ...READINESS_CONTROLS.map(({ label, column }) => ({
    label,
    cell: (row: Row) => READINESS_LABELS[asReadiness(row[column])],
  })),
];

export function HistoryTable({ days }: { days: Row[] }): ReactNode {
  const rows = periodsOf(days).toReversed();
  return (
    <details className={classes.fold}>
      <summary>Show as a table</summary>
      <DataTable label="Readiness by day" rows={rows} columns={COLUMNS} empty={null} />
    </details>
  );
}
