import type { SessionUser } from "#web/lib/session.ts";
import { type Loadable, together, useLive } from "#web/lib/use-live.ts";
import {
  RequestCountDocument,
  type RequestCountSubscription,
  RequestsDocument,
  type RequestsSubscription,
  type RequestsSubscriptionVariables,
} from "./use-requests.generated.ts";

type Selection = Pick<RequestsSubscriptionVariables, "where" | "order">;

export interface RequestView extends Selection {
  id: string;
  label: string;
  whenEmpty: string;
}

const DUE_FIRST: Selection["order"] = [{ due_on: "asc" }, { created_at: "asc" }, { id: "asc" }];
const LATEST_FIRST: Selection["order"] = [{ updated_at: "desc" }, { id: "asc" }];

const CURRENT: RequestView = {
  id: "current",
  label: "Current",
  where: { status: { _neq: "closed" } },
  order: LATEST_FIRST,
  whenEmpty: "No requests under way",
};

const EVERYONES: RequestView = {
  id: "open",
  label: "All open",
  where: { status: { _eq: "open" } },
  order: DUE_FIRST,
  whenEmpty: "No request is waiting for a reply",
};

const ANSWERED: RequestView = {
  id: "answered",
  label: "Answered",
  where: { status: { _eq: "answered" } },
  order: LATEST_FIRST,
  whenEmpty: "No answered request is still to be closed",
};

const CLOSED: RequestView = {
  id: "closed",
  label: "Closed",
  where: { status: { _eq: "closed" } },
  order: LATEST_FIRST,
  whenEmpty: "No closed requests",
};

/** The tabs of the list. The first is the one on the home page. */
export function requestViewsFor({ group, userId }: SessionUser): [RequestView, ...RequestView[]] {
  if (group !== "platform") return [CURRENT, CLOSED];
  const mineOrUnowned = [{ owner_id: { _eq: userId } }, { owner_id: { _is_null: true } }];
  const queue = {
    ...EVERYONES,
    id: "queue",
    label: "My queue",
    where: { ...EVERYONES.where, _or: mineOrUnowned },
    whenEmpty: "No request is waiting for you",
  };
  return [queue, EVERYONES, ANSWERED, CLOSED];
}

export function useRequests(
  { where, order }: Selection,
  paging: { limit: number; offset: number },
): Loadable<RequestsSubscription & RequestCountSubscription> {
  return together(
    useLive(RequestsDocument, { where, order, ...paging }),
    useLive(RequestCountDocument, { where }),
  );
}
