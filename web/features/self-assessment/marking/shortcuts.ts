import { useWindowEvent } from "@mantine/hooks";
import type { MarkStatus } from "#domain/self-assessment";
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
  "Ctrl + Enter": "Finish the note, and move on",
  Esc: "Leave the note",
  u: "Undo the last mark",
  "?": "Show these keys",
};

const WHERE_KEYS_ARE_SILENT = 'textarea, select, input:not([type="checkbox"]), [role="menu"]';

function isForUs(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.closest(WHERE_KEYS_ARE_SILENT);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  return !isTyping && !hasModifier && !document.querySelector('[role="dialog"]');
}

export function useShortcuts(
  latestMarking: () => Marking,
  { areOn, canMark, showHelp }: { areOn: boolean; canMark: boolean; showHelp: () => void },
): void {
  useWindowEvent("keydown", (event) => {
    if (!areOn || !isForUs(event)) return;
    const { current, step, mark, undo } = latestMarking();
    const handlers = new Map([
      ["j", () => step(1)],
      ["k", () => step(-1)],
      ["?", showHelp],
    ]);
    if (canMark && current) {
      handlers.set("u", undo);
      for (const { key, status } of MARK_KEYS) handlers.set(key, () => mark(current, status));
    }
    const handler = handlers.get(event.key.toLowerCase());
    if (!handler) return;
    // Or the letter would be typed into the note that it has just opened.
    event.preventDefault();
    handler();
  });
}
