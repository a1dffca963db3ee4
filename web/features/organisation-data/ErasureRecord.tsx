import { Group, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { formatDateTime } from "#domain/common";
import { ERASURE_STATES, describeOutcome } from "#domain/organisation-data";
import { useAction } from "#web/lib/use-action.ts";
import { Facts } from "#web/ui/Facts.tsx";
import { Notice } from "#web/ui/Notice.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { type ErasureFragment, ResumeErasureDocument } from "./ErasurePanel.generated.ts";
import { TableCounts } from "./TableCounts.tsx";
import { Working } from "./Working.tsx";

function Interrupted({ erasure }: { erasure: ErasureFragment }): ReactNode {
  const resume = useAction(ResumeErasureDocument);
  return (
    <>
      <Notice colour="red" title="It was interrupted, and will be tried again">
        {erasure.problem}
      </Notice>
      <Group>
        <TaskButton run={() => resume({ organisationId: erasure.organisation_id })}>
          Try again now
        </TaskButton>
      </Group>
    </>
  );
}

function Standing({ erasure }: { erasure: ErasureFragment }): ReactNode {
  const { state, outcome, progress, step } = erasure;
  if (state === "failed") return <Interrupted erasure={erasure} />;
  if (state !== "done" || !outcome) {
    return <Working percent={progress} step={step ?? "Waiting to start"} />;
  }
  return (
    <>
      <Text role="status">{describeOutcome(outcome)}</Text>
      {outcome.mentions.length > 0 && (
        <Notice colour="orange" title="Some of others' records still name it or its people">
          They are issued invoices, or belong to a partner or former client, so were left alone.
          <TableCounts counts={outcome.mentions} />
        </Notice>
      )}
    </>
  );
}

export function ErasureRecord({ erasure }: { erasure: ErasureFragment }): ReactNode {
  const { finished_at: finishedAt } = erasure;
  return (
    <Panel title="Erasure" aside={<StatusBadge status={ERASURE_STATES[erasure.state]} />}>
      <Standing erasure={erasure} />
      <Facts
        facts={[
          { label: "Ordered by", value: erasure.requested_by_name },
          { label: "Ordered", value: formatDateTime(erasure.created_at) },
          { label: "Finished", value: finishedAt && formatDateTime(finishedAt) },
          { label: "Reason", value: erasure.reason, wide: true },
        ]}
      />
    </Panel>
  );
}
