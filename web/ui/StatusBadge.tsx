import type { ReactNode } from "react";
import type { DisplayStatus } from "#domain/common";
import classes from "./ui.module.css";

export function StatusBadge({ status }: { status: DisplayStatus }): ReactNode {
  return (
    <span className={classes.badge} data-colour={status.colour}>
      {status.label}
    </span>
  );
}
