import { type Loadable, useLive, useReadAt } from "#web/lib/use-live.ts";
import {
  ToDoRevisionDocument,
  ToDoTotalsDocument,
  type ToDoTotalsQuery,
} from "./to-do.generated.ts";

export type Totals = ToDoTotalsQuery;

export interface LiveTotals extends Loadable<Totals> {
  /** It changes whenever the list does, so that only one small row is polled. */
  revision: string | undefined;
}

export function useTotals(organisationId: string): LiveTotals {
  const live = useLive(ToDoRevisionDocument, { organisationId });
  const revision = live.data?.to_do_revision[0]?.revision ?? undefined;
  const read = useReadAt(revision, ToDoTotalsDocument, { organisationId });
  return {
    data: read.data,
    error: read.error ?? (read.data && live.error),
    revision,
    retry() {
      live.retry();
      read.retry();
    },
  };
}

/** Adds up the server's counts for each kind, of which there are five at most. */
export function countAll({ kinds }: Totals, column: "total" | "overdue" | "unassigned"): number {
  return kinds.reduce((sum, kind) => sum + (kind[column] ?? 0), 0);
}

export function countOwn({ owners }: Totals, userId: string): number {
  return owners.find(({ owner_id: id }) => id === userId)?.total ?? 0;
}
