import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Day, formatDate } from "#domain/common";
import {
  type ControlResult,
  READINESS_LABELS,
  type ReadinessStatus,
  controlLabel,
  describeVerdict,
} from "#domain/readiness";
import { Panel } from "#web/ui/Panel.tsx";
import { ReadinessBadge } from "./ReadinessBadge.tsx";
import classes from "./readiness.module.css";

interface Props {
  status: ReadinessStatus;
  controls: ControlResult[];
  since: Day;
  evaluatedOn: Day;
}

export function Verdict({ status, controls, since, evaluatedOn }: Props): ReactNode {
  return (
    <Panel
      title="Today"
      description={<span role="status">{describeVerdict(controls)}</span>}
      aside={<ReadinessBadge status={status} />}
    >
      <ul className={classes.tiles}>
        {controls.map((each) => (
          <li key={each.control}>
            <a href={`#${each.control}`}>
              {controlLabel(each.control)} <ReadinessBadge status={each.status} />
            </a>
          </li>
        ))}
      </ul>
      <Text size="xs" c="dimmed">
        {READINESS_LABELS[status]} since {formatDate(since)}. Last checked on{" "}
        {formatDate(evaluatedOn)}. This is a guide from the evidence held here. Only an assessor can
        pass or fail an organisation.
      </Text>
    </Panel>
  );
}
