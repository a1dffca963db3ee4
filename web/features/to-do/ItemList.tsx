import { type ReactNode, useState } from "react";
import { dayOf } from "#domain/common";
import {
  TO_DO_FILTERS,
  TO_DO_ORDER,
  TO_DO_PLANNERS,
  type ToDoItem,
  toDoWhere,
} from "#domain/to-do";
import { LoadedList } from "#web/features/findings/index.ts";
import { useSession } from "#web/lib/session.ts";
import { useReadAt } from "#web/lib/use-live.ts";
import { useUrlState } from "#web/lib/use-url-state.ts";
import { NoMatches, Pager } from "#web/ui/ListControls.tsx";
import { AssignDialog } from "./AssignDialog.tsx";
import { DateDialog } from "./DateDialog.tsx";
import { ItemTable, type Planning } from "./ItemTable.tsx";
import { SelectionBar } from "./SelectionBar.tsx";
import { ToDoItemsDocument, type ToDoItemsQuery } from "./to-do.generated.ts";
import { useFilter } from "./use-filter.ts";
import { useSelection } from "./use-selection.ts";
import type { LiveTotals } from "./use-totals.ts";

const ORDER_BY = TO_DO_ORDER.map(([column, direction]) => ({ [column]: direction }));

const itemsOf = (data: ToDoItemsQuery | undefined): ToDoItem[] => (data?.items ?? []) as ToDoItem[];

export function ItemList(props: { organisationId: string; live: LiveTotals }): ReactNode {
  const { organisationId, live } = props;
  const { role, userId } = useSession();
  const where = toDoWhere(organisationId, useFilter(), { userId, today: dayOf(new Date()) });
  const variables = { where, orderBy: ORDER_BY, ...useUrlState().paging };
  const read = useReadAt(live.revision, ToDoItemsDocument, variables);
  const retry = (): void => {
    read.retry();
    live.retry();
  };
  const result = { data: read.data, error: read.error ?? (read.data && live.error), retry };
  const selection = useSelection(JSON.stringify(variables), itemsOf(read.data));
  // Kept here and not in a row, so that what is typed survives the row's moving off the page.
  const [assigning, assign] = useState<ToDoItem[]>();
  const [dating, reschedule] = useState<ToDoItem>();
  const planning: Planning | undefined = TO_DO_PLANNERS.includes(role)
    ? { selection, assign, reschedule }
    : undefined;
  const changed = (): void => {
    selection.select([]);
    read.retry();
  };
  return (
    <>
      <LoadedList result={result} hasRows={({ items }) => items.length > 0}>
        {(data) => (
          <>
            <ItemTable
              rows={read.data ? selection.rows : itemsOf(data)}
              planning={planning}
              empty={!data.matching.aggregate?.count && <NoMatches filters={[...TO_DO_FILTERS]} />}
            />
            {planning && <SelectionBar {...planning} />}
            <Pager total={data.matching.aggregate?.count} />
          </>
        )}
      </LoadedList>
      {assigning && (
        <AssignDialog
          organisationId={organisationId}
          items={assigning}
          onChanged={changed}
          onClose={() => assign(undefined)}
        />
      )}
      {dating && (
        <DateDialog item={dating} onChanged={changed} onClose={() => reschedule(undefined)} />
      )}
    </>
  );
}
