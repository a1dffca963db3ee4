import type { ReactNode } from "react";
import classes from "./targets.module.css";

/** Every one of them, since this is what someone is agreeing to. */
export function TargetNames({ values }: { values: string[] }): ReactNode {
  return (
    <ul className={classes.names} aria-label="Targets covered">
      {values.map((value) => (
        <li key={value}>{value}</li>
      ))}
    </ul>
  );
}
