import { NativeSelect, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { type Day, formatDateTime, plusDays } from "#domain/common";
import { HISTORY_DAYS, describeChange } from "#domain/readiness";
import { useLive } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { ReadinessChangesDocument, ReadinessDaysDocument } from "./History.generated.ts";
import { HistoryStrips } from "./HistoryStrips.tsx";
import { HistoryTable } from "./HistoryTable.tsx";

const USUAL_SPAN = "60";
const SPANS = [USUAL_SPAN, "180", "365", String(HISTORY_DAYS)];

export function History(props: { organisationId: string; today: Day }): ReactNode {
  const { organisationId, today } = props;
  const url = useUrlState();
  const span = url.oneOf("days", SPANS) ?? USUAL_SPAN;
  const from = plusDays(today, 1 - Number(span));
  const result = useLive(ReadinessDaysDocument, { organisationId, from });
  const choice = (
    <NativeSelect
      aria-label="Period"
      data={SPANS.map((value) => ({ value, label: `Last ${value} days` }))}
      value={span}
      onChange={({ currentTarget: { value } }) =>
        url.set({ days: value === USUAL_SPAN ? "" : value })
      }
    />
  );
  return (
    <Panel
      title="History"
      description={`How each day ended. It is kept for ${HISTORY_DAYS} days.`}
      aside={choice}
      flush
    >
      <Loaded result={result}>
        {({ readiness_day: days }) => (
          <>
            <HistoryStrips days={days} from={from} today={today} />
            {days.length > 0 && <HistoryTable days={days} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function LatestChanges({ organisationId }: { organisationId: string }): ReactNode {
  const result = useLive(ReadinessChangesDocument, { organisationId });
  if (result.data?.readiness_change.length === 0) return null;
  return (
    <Panel title="Latest changes" flush>
      <Loaded result={result}>
        {({ readiness_change: changes }) => (
          <Rows>
            {changes.map(({ id, changed_at, controls }) => (
              <li key={id}>
                <Text size="xs" c="dimmed">
                  {formatDateTime(changed_at)}
                </Text>
                {controls.map((change) => (
                  <Text key={change.control} size="sm">
                    {describeChange(change)}
                  </Text>
                ))}
              </li>
            ))}
          </Rows>
        )}
      </Loaded>
    </Panel>
  );
}
