import type { ReactNode } from "react";
import { SEVERITY_LABELS, SEVERITY_LOOKS, SHAPE_SIZE, type Severity } from "#domain/findings";
import classes from "./findings.module.css";

/** The shape alone, for a legend or a count that gives the word beside it. */
export function SeverityShape({ severity }: { severity: Severity }): ReactNode {
  const { shape, colour } = SEVERITY_LOOKS[severity];
  return (
    <svg className={classes.shape} viewBox={`0 0 ${SHAPE_SIZE} ${SHAPE_SIZE}`} aria-hidden>
      <path d={shape} fill={colour} />
    </svg>
  );
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  const { ink, wash } = SEVERITY_LOOKS[severity];
  return (
    <span className={classes.severity} style={{ color: ink, background: wash }}>
      <SeverityShape severity={severity} />
      {SEVERITY_LABELS[severity]}
    </span>
  );
}
