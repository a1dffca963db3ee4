import { useState } from "react";
import { flushSync } from "react-dom";
import { useSearchParams } from "react-router-dom";
import { useClient } from "urql";
import { suggestionOf } from "#domain/pre-marking";
import type { Mark, MarkStatus } from "#domain/self-assessment";
import { type Autosave, type Drafts, type Versioned, shownValue } from "#web/lib/autosave.ts";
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
  /** Gives the mark that the flags suggest, and adds their words to the note. */
  takeSuggestion: (item: Submitted) => void;
  clear: (item: Submitted) => void;
  /** Takes in the passes that the server has just made, each as a step that can be undone. */
  adopt: (passed: { markId: string; version: number }[]) => void;
  undo: () => void;
}

interface Step {
  markId: string;
  before: Partial<Mark>;
}

export function cardId({ question }: Submitted): string {
  return `mark-${question.number}`;
}

export function noteId(item: Submitted): string {
  return `${cardId(item)}-note`;
}

/** The marks and their undo history, and a cursor that moves among the `items` on show. */
export function useMarking(all: Submitted[], items: Submitted[]): Marking {
  const { project, assessment } = useWorkspace();
  const name = `marks/${project.id}/${assessment.round}`;
  const { autosave, drafts } = useAutosave(name, markRows(useClient()));
  const [parameters] = useSearchParams();
  const [number, setNumber] = useState(
    () =>
      parameters.get("question") ??
      items.find(({ row }) => row.status === "submitted")?.question.number,
  );
  const [history, setHistory] = useState<Step[]>([]);
  const [passedAt, setPassedAt] = useState<Record<string, number>>({});
  const current = items.find(({ question }) => question.number === number) ?? items[0];

  // The subscription lags behind the action, and an undo in between must build on the new version.
  function stored({ row }: Submitted): Versioned<Mark> {
    const version = passedAt[row.id] ?? 0;
    return versionedMark(row.version < version ? { ...row, status: "passed", version } : row);
  }

  const markOf = (item: Submitted): Mark =>
    shownValue(stored(item), item.row.editable ? drafts[item.row.id] : undefined);

  function change(item: Submitted, changes: Partial<Mark>, pause?: number): void {
    autosave.edit(item.row.id, stored(item), { ...markOf(item), ...changes }, pause);
  }

  function decide(item: Submitted, changes: Partial<Mark>): void {
    const { status, auditor_notes } = markOf(item);
    const before = "auditor_notes" in changes ? { status, auditor_notes } : { status };
    setHistory([...history, { markId: item.row.id, before }]);
    change(item, changes, 0);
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
      decide(item, { status });
      if (status === "passed") step(1, item);
      else goTo(item, noteId(item));
    },
    takeSuggestion(item) {
      const suggestion = suggestionOf(item.flags, markOf(item).auditor_notes);
      if (!suggestion) return;
      decide(item, item.row.automatic_fail ? { ...suggestion, status: "fail" } : suggestion);
      goTo(item, noteId(item));
    },
    clear(item) {
      decide(item, { status: "submitted" });
      goTo(item);
    },
    adopt(passed) {
      const versions = Object.fromEntries(passed.map(({ markId, version }) => [markId, version]));
      const steps = all
        .filter(({ row }) => row.id in versions)
        .map(({ row }): Step => ({ markId: row.id, before: { status: "submitted" } }));
      setPassedAt({ ...passedAt, ...versions });
      setHistory([...history, ...steps]);
    },
    undo() {
      const last = history.at(-1);
      const item = all.find(({ row }) => row.id === last?.markId);
      if (!last || !item) return;
      setHistory(history.slice(0, -1));
      change(item, last.before, 0);
      goTo(item);
    },
  };
}
