import { Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useClient } from "urql";
import { countOf, joined } from "#domain/common";
import {
  type Acceptance,
  type FindingStatus,
  STATUS_CHANGES,
  type StatusChange,
  changesFrom,
  type FindingWhere,
} from "#domain/findings";
import { toastSuccess } from "#web/lib/toast.ts";
import { useAction } from "#web/lib/use-action.ts";
import { TaskButton } from "#web/ui/TaskButton.tsx";
import { ConfirmDialog, FormDialog } from "#web/ui/form/FormDialog.tsx";
import { AcceptanceFields, acceptanceForm } from "./AcceptanceFields.tsx";
import { ChangeFindingsDocument, CountFindingsDocument } from "./changes.generated.ts";
import { CHANGE_WORDING } from "./changes.ts";

interface Props {
  where: FindingWhere;
  selected: number;
  /** The statuses that the selected findings may have. */
  statuses: FindingStatus[];
  onChanged: () => void;
}

/** A change, with those of the selected findings that it applies to. */
interface Proposal {
  change: StatusChange;
  where: FindingWhere;
  count: number;
}

function BulkDialog(props: Props & { proposal: Proposal; onClose: () => void }): ReactNode {
  const { change, where, count } = props.proposal;
  const changeFindings = useAction(ChangeFindingsDocument);
  const run = async (acceptance?: Acceptance): Promise<void> => {
    const set = { status: STATUS_CHANGES[change].to, ...acceptance };
    const changed = (await changeFindings({ where, set })).update_finding?.affected_rows ?? 0;
    if (changed !== count) {
      toastSuccess(`The list changed meanwhile, so this touched ${countOf(changed, "finding")}`);
    }
    props.onChanged();
  };
  const { title, effect, done } = CHANGE_WORDING[change];
  const spared = props.selected - count;
  const sparing = spared > 0 && `It does not apply to ${spared} of those selected.`;
  const dialog = {
    title: title(countOf(count, "finding")),
    description: joined(" ", effect, sparing),
    done,
    onClose: props.onClose,
  };
  if (change !== "accept") return <ConfirmDialog {...dialog} run={() => run()} />;
  return (
    <FormDialog {...dialog} {...acceptanceForm()} onSubmit={run}>
      <AcceptanceFields />
    </FormDialog>
  );
}

export function BulkChanges(props: Props): ReactNode {
  const client = useClient();
  const [proposal, setProposal] = useState<Proposal>();
  // The server counts afresh, so that the dialog names what would change now.
  const propose = async (change: StatusChange): Promise<void> => {
    const where = { _and: [props.where, { status: { _in: STATUS_CHANGES[change].from } }] };
    const fresh = { requestPolicy: "network-only" } as const;
    const { data, error } = await client.query(CountFindingsDocument, { where }, fresh).toPromise();
    const count = data?.finding_aggregate.aggregate?.count;
    if (!count) throw error ?? new Error("This applies to none of the selected findings.");
    setProposal({ change, where, count });
  };
  return (
    <Group gap="xs">
      {changesFrom(props.statuses).map((change) => (
        <TaskButton key={change} variant="default" size="xs" run={() => propose(change)}>
          {CHANGE_WORDING[change].button}
        </TaskButton>
      ))}
      {proposal && (
        <BulkDialog {...props} proposal={proposal} onClose={() => setProposal(undefined)} />
      )}
    </Group>
  );
}
