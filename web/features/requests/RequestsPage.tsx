import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useSession } from "#web/lib/session.ts";
import { containing, useUrlState } from "#web/lib/use-url-state.ts";
import { EmptyState } from "#web/ui/EmptyState.tsx";
import { NoMatches, Pager, SearchBox, Toolbar } from "#web/ui/ListControls.tsx";
import { Loaded } from "#web/ui/Loaded.tsx";
import { PageHeader } from "#web/ui/PageHeader.tsx";
import { Panel } from "#web/ui/Panel.tsx";
import { TabLinks } from "#web/ui/TabLinks.tsx";
import { AskButton } from "./AskButton.tsx";
import { RequestTable } from "./RequestTable.tsx";
import { requestViewsFor, useRequests } from "./use-requests.ts";

export default function RequestsPage(): ReactNode {
  const user = useSession();
  const url = useUrlState();
  const isStaff = user.group === "platform";
  const views = requestViewsFor(user);
  const view = views.find(({ id }) => id === url.get("view")) ?? views[0];
  const match = { _ilike: containing(url.get("search")) };
  const isFound = isStaff
    ? [{ subject: match }, { organisation_name: match }]
    : [{ subject: match }];
  const where = { _and: [view.where, { _or: isFound }] };
  const result = useRequests({ where, order: view.order }, url.paging);
  const none = <EmptyState icon={MessagesSquare} title={view.whenEmpty} />;
  return (
    <>
      <PageHeader
        title="Requests"
        description={
          isStaff
            ? "What partners and customers have asked of their account managers."
            : "Ask for a renewal, a change of details or an answer, and follow it here."
        }
        actions={!isStaff && <AskButton />}
      />
      <TabLinks
        label="Views"
        current={view.label}
        tabs={views.map((each) => ({ label: each.label, to: `?view=${each.id}` }))}
      />
      <Panel flush>
        <Toolbar>
          <SearchBox label={isStaff ? "Search by subject or organisation" : "Search by subject"} />
        </Toolbar>
        <Loaded result={result}>
          {({ account_request: requests, account_request_aggregate: { aggregate } }) => (
            <>
              <RequestTable requests={requests} empty={url.get("search") ? <NoMatches /> : none} />
              <Pager total={aggregate?.count} />
            </>
          )}
        </Loaded>
      </Panel>
    </>
  );
}
