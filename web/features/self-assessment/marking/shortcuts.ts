import type { MarkStatus } from "#domain/self-assessment";
import type { KeyHandlers } from "#web/ui/Desk.tsx";
import type { Marking } from "./use-marking.ts";

export interface MarkKey {
  key: string;
  status: MarkStatus;
  label: string;
}

export const MARK_KEYS: MarkKey[] = [
  { key: "p", status: "passed", label: "Pass" },
  { key: "i", status: "further_information_required", label: "More information" },
  { key: "n", status: "non-compliant", label: "Non-compliant" },
  { key: "f", status: "fail", label: "Fail" },
];

export const KEY_HELP: Record<string, string> = {
  j: "Next answer",
  k: "Previous answer",
  p: "Pass, and move on",
  i: "Ask for more information, and write the note",
  n: "Mark non-compliant, and write the note",
  f: "Fail, and write the note",
  s: "Use the suggested mark and its note",
  a: "List the clean answers, to accept them together",
  "Ctrl + Enter": "Finish the note, and move on",
  Esc: "Leave the note",
  u: "Undo the last mark",
};

export function markingKeys(
  marking: Marking,
  canMark: boolean,
  acceptClean: (() => void) | undefined,
): KeyHandlers {
  const { current, step, mark, takeSuggestion, undo } = marking;
  const handlers = new Map([
    ["j", () => step(1)],
    ["k", () => step(-1)],
  ]);
  if (canMark && current) {
    handlers.set("u", undo);
    handlers.set("s", () => takeSuggestion(current));
    if (acceptClean) handlers.set("a", acceptClean);
    for (const { key, status } of MARK_KEYS) handlers.set(key, () => mark(current, status));
  }
  return handlers;
}
