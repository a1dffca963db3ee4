import { useState } from "react";
import { flushSync } from "react-dom";
import { useSearchParams } from "react-router-dom";
import { useClient } from "urql";
import type { Mark, MarkStatus } from "#domain/self-assessment";
import { type Autosave, type Drafts, shownValue } from "#web/lib/autosave.ts";
import { useAutosave } from "#web/lib/use-autosave.ts";
import { useWorkspace } from "../workspace.ts";
import { markRows, versionedMark } from "./mark-rows.ts";
import type { Submitted } from "./use-submitted.ts";

export interface Marking {
  autosave: Autosave<Mark>;
  drafts: Drafts<Mark>;
  current: Submitted | undefined;
  canUndo: boolean;
  markOf: (item: Submitted) => Mark;
  /** Makes an answer the current one without moving the page. */
  select: (item: Submitted) => void;
  step: (by: number, from?: Submitted) => void;
  mark: (item: Submitted, status: MarkStatus) => void;
  note: (item: Submitted, text: string) => void;
  undo: () => void;
}

export function cardId({ question }: Submitted): string {
  return `mark-${question.number}`;
}

export function noteId(item: Submitted): string {
  return `${cardId(item)}-note`;
}

/** The cursor, the marks and their undo history, for the answers in `items`. */
export function useMarking(items: Submitted[]): Marking {
  const { project, assessment } = useWorkspace();
  const name = `marks/${project.id}/${assessment.round}`;
  const { autosave, drafts } = useAutosave(name, markRows(useClient()));
  const [parameters] = useSearchParams();
  const [number, setNumber] = useState(
    () =>
      parameters.get("question") ??
      items.find(({ row }) => row.status === "submitted")?.question.number,
  );
  const [history, setHistory] = useState<{ item: Submitted; status: MarkStatus }[]>([]);
  const current = items.find(({ question }) => question.number === number) ?? items[0];

  const markOf = (item: Submitted): Mark =>
    shownValue(versionedMark(item.row), item.row.editable ? drafts[item.row.id] : undefined);

  function change(item: Submitted, changes: Partial<Mark>, pause?: number): void {
    autosave.edit(item.row.id, versionedMark(item.row), { ...markOf(item), ...changes }, pause);
  }

  // Rendered at once, so that the very next key already finds the new card and its note.
  function goTo(item: Submitted, focusId = cardId(item)): void {
    flushSync(() => setNumber(item.question.number));
    document.getElementById(focusId)?.focus({ preventScroll: true });
    document.getElementById(cardId(item))?.scrollIntoView({ block: "nearest" });
  }

  function step(by: number, from = current): void {
    const index = items.findIndex(({ row }) => row.id === from?.row.id);
    const next = items[index + by] ?? from;
    if (next) goTo(next);
  }

  return {
    autosave,
    drafts,
    current,
    canUndo: history.length > 0,
    markOf,
    step,
    select: (item) => setNumber(item.question.number),
    note: (item, text) => change(item, { auditor_notes: text }),
    mark(item, status) {
      if (item.row.automatic_fail && status !== "fail") return;
      setHistory([...history, { item, status: markOf(item).status }]);
      change(item, { status }, 0);
      if (status === "passed") step(1, item);
      else goTo(item, noteId(item));
    },
    undo() {
      const last = history.at(-1);
      if (!last) return;
      const item = items.find(({ row }) => row.id === last.item.row.id) ?? last.item;
      setHistory(history.slice(0, -1));
      change(item, { status: last.status }, 0);
      goTo(item);
    },
  };
}
