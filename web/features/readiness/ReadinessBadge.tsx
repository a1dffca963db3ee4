import { CircleCheck, CircleHelp, type LucideIcon, OctagonX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { READINESS_COLOURS, READINESS_LABELS, type ReadinessStatus } from "#domain/readiness";
import classes from "./readiness.module.css";

const ICONS: Record<ReadinessStatus, LucideIcon> = {
  fail: OctagonX,
  "at-risk": TriangleAlert,
  unknown: CircleHelp,
  pass: CircleCheck,
};

export function ReadinessBadge({ status }: { status: ReadinessStatus }): ReactNode {
  const Icon = ICONS[status];
  return (
    <span className={classes.badge} data-colour={READINESS_COLOURS[status]}>
      <Icon size={15} aria-hidden />
      {READINESS_LABELS[status]}
    </span>
  );
}

/** The badge's shape alone, to lead a line of text. */
export function ReadinessMark({ status }: { status: ReadinessStatus }): ReactNode {
  const Icon = ICONS[status];
  const label = READINESS_LABELS[status];
  return (
    <span
      className={classes.mark}
      data-colour={READINESS_COLOURS[status]}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon size={18} aria-hidden />
    </span>
  );
}
