import type { ReactNode } from "react";
import classes from "./ui.module.css";

export interface Fact {
  label: string;
  /** A fact with no value is left out. */
  value: ReactNode;
  wide?: boolean;
}

export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={classes.facts}>
      {facts
        .filter(({ value }) => Boolean(value))
        .map(({ label, value, wide }) => (
          <div key={label} data-wide={wide}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
