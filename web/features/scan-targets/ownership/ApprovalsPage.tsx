import { CircleCheck, History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { together, useLive } from "#web/lib/use-live.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { FilterSelect, NoMatches, Pager, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { Panel, Rows } from "#web/ui/Panel.tsx";
import { ApprovalRow, togetherAsAsked } from "./ApprovalRow.tsx";
import {
  ApprovalTargetCountDocument,
  ApprovalTargetsDocument,
  type ApprovalTargetsSubscriptionVariables,
} from "./ApprovalsPage.generated.ts";
import { type Decision, DecisionDialog } from "./DecisionDialog.tsx";

type Where = ApprovalTargetsSubscriptionVariables["where"];

const VIEWS: Record<"waiting" | "approved" | "refused", Where> = {
  waiting: { ownership: { _eq: "requested" } },
  approved: { proof: { _eq: "approval" } },
  refused: { ownership: { _eq: "refused" } },
};

const DECIDED = [
  { value: "approved", label: "Approved" },
  { value: "refused", label: "Refused" },
];

function NoneListed({ view }: { view: keyof typeof VIEWS }): ReactNode {
  if (useUrlState().get("search")) return <NoMatches />;
  return view === "waiting" ? (
    <EmptyState level={3} icon={CircleCheck} title="No target awaits approval" />
  ) : (
    <EmptyState level={3} icon={History} title={`No target has been ${view}`} />
  );
}

export default function ApprovalsPage(): ReactNode {
  const url = useUrlState();
  const [decision, setDecision] = useState<Decision>();
  const view = url.oneOf("view", ["approved", "refused"] as const) ?? "waiting";
  const match = { _ilike: containing(url.get("search")) };
  const isFound = [{ value: match }, { project: { organisation: { name: match } } }];
  const where = { ...VIEWS[view], _or: isFound };
  const order = view === "waiting" ? "asc" : "desc";
  const result = together(
    useLive(ApprovalTargetsDocument, { where, order, ...url.paging }),
    useLive(ApprovalTargetCountDocument, { where }),
  );
  return (
    <Panel
      flush
      title="Scan approvals"
      description="Approve a target only when you are satisfied that the organisation owns it, or has its owner's permission."
    >
      <Toolbar>
        <SearchBox label="Search by target or organisation" />
        <FilterSelect name="view" label="Show" all="Waiting" options={DECIDED} />
      </Toolbar>
      <Loaded result={result}>
        {({ scan_target: targets, scan_target_aggregate: { aggregate } }) => (
          <>
            {aggregate?.count === 0 && <NoneListed view={view} />}
            <Rows>
              {togetherAsAsked(targets).map((group) => (
                <ApprovalRow key={group[0].id} targets={group} onDecide={setDecision} />
              ))}
            </Rows>
            <Pager total={aggregate?.count} />
          </>
        )}
      </Loaded>
      {decision && <DecisionDialog {...decision} onClose={() => setDecision(undefined)} />}
    </Panel>
  );
}
