import type { ReactNode } from "react";
import { dayOf, formatDate } from "#domain/common";
import { requestKindLabel, requestPath, requestStatus } from "#domain/requests";
import { useSession } from "#web/lib/session.ts";
import { DataTable } from "#web/ui/DataTable.tsx";
import { StatusBadge } from "#web/ui/StatusBadge.tsx";
import { Titled } from "#web/ui/Titled.tsx";
import { TakeButton } from "./TakeButton.tsx";
import type { RequestRowFragment } from "./use-requests.generated.ts";

export const UNOWNED = "Not yet assigned";

export function RequestBadge({ request }: { request: RequestRowFragment }): ReactNode {
  return <StatusBadge status={requestStatus(request, dayOf(new Date()))} />;
}

export function replyDue({ status, due_on }: RequestRowFragment): string | undefined {
  return status === "open" ? formatDate(due_on) : undefined;
}

interface Props {
  requests: RequestRowFragment[];
  empty: ReactNode;
}

export function RequestTable({ requests, empty }: Props): ReactNode {
  const isStaff = useSession().group === "platform";
  const title = (request: RequestRowFragment): ReactNode => (
    <Titled
      title={request.subject}
      to={requestPath(request.id)}
      details={[
        requestKindLabel(request.kind),
        isStaff ? request.organisation_name : request.raised_by_name,
      ]}
    />
  );
  const owner = (request: RequestRowFragment): ReactNode =>
    request.owner_name ??
    (isStaff && request.status !== "closed" ? <TakeButton size="xs" request={request} /> : UNOWNED);
  return (
    <DataTable
      label="Requests"
      rows={requests}
      empty={empty}
      columns={[
        { label: "Request", cell: title },
        { label: "Status", cell: (request) => <RequestBadge request={request} /> },
        { label: "Reply due", cell: replyDue },
        { label: "Owner", cell: owner },
      ]}
    />
  );
}
