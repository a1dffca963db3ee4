import { Group, Stack, Text } from "@mantine/core";
import { Fragment, type ReactNode } from "react";
import { type Day, daysBetween, formatDate, plusDays } from "#domain/common";
import {
  type HistoryDay,
  READINESS_COLOURS,
  READINESS_CONTROLS,
  READINESS_LABELS,
  READINESS_STATUSES,
  type ReadinessStatus,
  asReadiness,
} from "#domain/readiness";
import classes from "./readiness.module.css";

const STRIPS = [{ label: "Overall", column: "status" }, ...READINESS_CONTROLS] as const;

/** Beyond this, the gaps between days would take more room than the days. */
const MOST_SPACED_DAYS = 120;

function Bar({ status, day }: { status: ReadinessStatus; day?: Day }): ReactNode {
  return (
    <span
      className={classes.bar}
      data-status={status}
      data-colour={READINESS_COLOURS[status]}
      title={day && `${formatDate(day)}: ${READINESS_LABELS[status]}`}
      style={day ? undefined : { width: 10 }}
    />
  );
}

interface Props {
  days: HistoryDay[];
  from: Day;
  today: Day;
}

/** Hidden from screen readers, which have the table. A day with no record is a gap. */
export function HistoryStrips({ days, from, today }: Props): ReactNode {
  const byDay = new Map(days.map((row) => [row.day, row]));
  const length = daysBetween(from, today) + 1;
  const slots = Array.from({ length }, (_, index) => byDay.get(plusDays(from, index)));
  const gap = length > MOST_SPACED_DAYS ? 0 : undefined;
  return (
    <Stack px="lg" pb="lg" gap="sm" aria-hidden>
      <div className={classes.strips}>
        {STRIPS.map(({ label, column }) => (
          <Fragment key={column}>
            <Text inherit fw={column === "status" ? 600 : undefined}>
              {label}
            </Text>
            <div className={classes.strip} style={{ gap }}>
              {slots.map((row, index) =>
                row ? (
                  <Bar key={index} status={asReadiness(row[column])} day={row.day} />
                ) : (
                  <span key={index} />
                ),
              )}
            </div>
          </Fragment>
        ))}
        <div className={classes.axis}>
          <span>{formatDate(from)}</span>
          <span>Today</span>
        </div>
      </div>
      <Group gap="lg" align="flex-end">
        {READINESS_STATUSES.map((status) => (
          <Group key={status} gap={6} align="baseline" fz="xs">
            <Bar status={status} />
            {READINESS_LABELS[status]}
          </Group>
        ))}
      </Group>
    </Stack>
  );
}
