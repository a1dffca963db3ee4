import { useMemo } from "react";
import { dayOf } from "#domain/common";
import { NO_EVIDENCE } from "#domain/evidence";
import { checkAnswers, mayBeAccepted } from "#domain/pre-marking";
import type { Marking } from "./use-marking.ts";
import type { Submitted } from "./use-submitted.ts";

/** The answers to offer for accepting together. The evidence has its say through the stored flags. */
export function useClean(all: Submitted[], { markOf }: Marking): Submitted[] {
  const check = useMemo(() => {
    const replies = all.map((item) => ({ ...item, id: item.row.answer_id }));
    const { cleanIds } = checkAnswers(replies, NO_EVIDENCE, dayOf(new Date()));
    return { cleanIds, flags: all.flatMap(({ flags }) => flags) };
  }, [all]);
  return all.filter((item) =>
    mayBeAccepted(
      { id: item.row.answer_id, mark: markOf(item), lastMark: item.before?.mark },
      check,
    ),
  );
}
