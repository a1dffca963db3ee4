import { Anchor } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatCount } from "#domain/common";
import {
  SEVERITIES,
  SEVERITY_LABELS,
  SEVERITY_LOOKS,
  type Severity,
  withFilter,
} from "#domain/findings";
import { SeverityShape } from "#web/features/findings/index.ts";
import classes from "./scanning.module.css";

export function SeverityName({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className={classes.named}>
      <SeverityShape severity={severity} />
      {SEVERITY_LABELS[severity]}
    </span>
  );
}

interface Props {
  counts: Record<Severity, number>;
  /** The list that each count links to, narrowed to its severity. */
  listPath: string;
}

/** A bar chart that is its own table, so it needs no chart library and no equivalent. */
export function SeverityBars({ counts, listPath }: Props): ReactNode {
  const most = Math.max(1, ...SEVERITIES.map((severity) => counts[severity]));
  return (
    <table className={classes.bars} aria-label="Findings by severity">
      <tbody>
        {SEVERITIES.map((severity) => {
          const count = formatCount(counts[severity]);
          const bar = {
            "--share": counts[severity] / most,
            background: counts[severity] ? SEVERITY_LOOKS[severity].colour : "var(--line)",
          };
          return (
            <tr key={severity}>
              <th scope="row">
                <SeverityName severity={severity} />
              </th>
              <td>
                <Anchor
                  component={Link}
                  to={withFilter(listPath, { severity })}
                  aria-label={`${count} ${severity}`}
                  size="sm"
                >
                  <span className={classes.bar} style={bar} />
                  {count}
                </Anchor>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
