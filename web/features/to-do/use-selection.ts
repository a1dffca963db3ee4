import { dequal } from "dequal";
import { useState } from "react";
import type { ToDoItem } from "#domain/to-do";

export interface Selection {
  /** The page as it was when the first row was ticked, so that rows hold still. */
  rows: ToDoItem[];
  ticked: ToDoItem[];
  /** The list has changed since then. */
  isBehind: boolean;
  select: (items: ToDoItem[]) => void;
  catchUp: () => void;
}

interface Held {
  view: string;
  rows: ToDoItem[];
  ids: string[];
}

/** A selection lasts while `view` stays the same. */
export function useSelection(view: string, latest: ToDoItem[]): Selection {
  const [held, setHeld] = useState<Held>();
  if (held && held.view !== view) setHeld(undefined);
  const rows = held?.rows ?? latest;
  const hold = (page: ToDoItem[], items: ToDoItem[]): void => {
    const ids = items.map(({ id }) => id).filter((id) => page.some((row) => row.id === id));
    setHeld(ids.length > 0 ? { view, rows: page, ids } : undefined);
  };
  const ticked = rows.filter(({ id }) => held?.ids.includes(id));
  return {
    rows,
    ticked,
    isBehind: !dequal(rows, latest),
    select: (items) => hold(rows, items),
    catchUp: () => hold(latest, ticked),
  };
}
